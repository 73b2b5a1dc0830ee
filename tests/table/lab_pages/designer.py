"""The lab of one game, as its page's scripts use it."""

import base64

from tests.table.sitting import eventually

import pentapolis


class Designer:
    def __init__(self, server, game):
        self.http, self.game, self.api = server.http, game, f"/api/lab/{game}"

    def changed(self, table, old, new):
        """One of the game's own tables, as a file with one edit."""
        file = pentapolis.load(self.game).folder() / "content" / f"{table}.csv"
        text = file.read_text("utf-8")
        assert old in text
        return {file.name: text.replace(old, new, 1)}

    def check(self, files):
        return self.http.post(f"{self.api}/content", json={"files": _sent(files)}).json()

    def try_saving(self, name, files):
        return self.http.post(f"{self.api}/versions", json={"name": name, "files": _sent(files)})

    def save(self, name, files):
        return _id_of(self.try_saving(name, files))

    def start(self, **wish):
        wish = {"players": 2, "games": 20, **wish}
        return _id_of(self.http.post(f"{self.api}/playtests", json=wish))

    def shelf(self):
        return self.http.get(self.api).json()

    def playtest(self, its_id):
        return next(each for each in self.shelf()["playtests"] if each["id"] == its_id)

    def result(self, its_id):
        """What the page says of it once it is finished, and its report."""
        eventually(lambda: self.playtest(its_id)["state"] not in ("waiting", "running"))
        playtest = self.playtest(its_id)
        assert playtest["state"] == "finished", playtest
        return playtest["status"], self.http.get(f"/lab/reports/{its_id}").text


def _sent(files):
    return [{"name": n, "data": base64.b64encode(t.encode()).decode()} for n, t in files.items()]


def _id_of(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]
