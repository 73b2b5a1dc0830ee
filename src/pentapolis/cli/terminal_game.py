"""A game against bots, played by typing."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pentapolis.bots import coach
from pentapolis.bots.base import Bot
from pentapolis.bots.play import take_turn
from pentapolis.cli import menu
from pentapolis.cli.output import printable, result_line
from pentapolis.core.errors import PentapolisError, nearest, quoted
from pentapolis.core.match import Match
from pentapolis.core.saving import Target, unused
from pentapolis.core.state import OVER
from pentapolis.drawing.terminal import as_text

YOU = " (you)"
_HELP = (
    "Type a number, a move, or a move's first words. An empty line shows all moves again.\n"
    "Also: hint, undo, save [FILE], quit (which saves too), help."
)


class TerminalGame:
    def __init__(self, match: Match, seat: int, bots: Sequence[Bot], file: Target | None) -> None:
        self.match = match
        self.seat = seat
        self.bots = bots
        self.file = file
        colours = match.game.about.seat_names[: match.game.players]
        self.names = [name + YOU * (at == seat) for at, name in enumerate(colours)]
        self._told = len(match.history)

    def run(self) -> None:
        """Play to the end, or until the player leaves, which loses nothing."""
        match = self.match
        print(_HELP)
        _say(f"You play {match.game.about.seat_names[self.seat]}.")
        try:
            match.roll()
            while match.state.player != OVER:
                if match.state.player == self.seat:
                    self._keep()
                    self._show()
                    self._decide()
                else:
                    take_turn(match, self.bots[match.state.player])
        except (EOFError, KeyboardInterrupt):
            self._save("")
            return
        self._keep()
        self._show()
        _say(result_line(match.state.result(), self.names))

    def _show(self) -> None:
        match = self.match
        print()
        for _, event in match.events_for(self.seat, self._told):
            _say(f"  * {event.text(self.names)}")
        self._told = len(match.history)
        _say("\n" + as_text(match.game, match.state.view(self.seat), self.names))

    def _decide(self) -> None:
        """Ask until the position has changed."""
        state = self.match.state
        legal = [state.action_text(action) for action in state.legal_actions()]
        shown = self._offer(legal)
        while self.match.state is state:
            typed = input("> ").strip()
            numbered = {str(number): entry.texts for number, entry in enumerate(shown, start=1)}
            texts = numbered.get(typed) or menu.matching(legal, typed)
            if typed and len(texts) == 1:
                self.match.play(self.seat, [state.parse_action(texts[0])])
            elif texts:
                shown = self._offer(texts)
            else:
                try:
                    self._command(typed, legal)
                except PentapolisError as error:
                    _say(str(error))

    def _offer(self, texts: Sequence[str]) -> list[menu.Entry]:
        game = self.match.game
        moves = game.scene(self.match.state.view(self.seat), self.names).moves
        previews = {game.action_texts[m.actions[0]]: m.preview for m in moves if not m.actions[1:]}
        entries = menu.entries(texts)
        width = max(len(entry.label) for entry in entries)
        for number, entry in enumerate(entries, start=1):
            more = len(entry.texts)
            detail = f"{more} ways" if more > 1 else previews.get(entry.label, "")
            _say(f"{number:>3}. {entry.label:<{width}}  {detail}".rstrip())
        return entries

    def _command(self, typed: str, legal: Sequence[str]) -> None:
        word, _, rest = typed.partition(" ")
        match word.casefold():
            case "quit":
                raise EOFError
            case "save":
                self._save(rest.strip())
            case "undo":
                self.match.undo(self.seat)
                self._told = len(self.match.history)
            case "hint":
                hint = coach.hint(self.match.game, self.match.state.view(self.seat))
                _say(f"Try {self.match.state.action_text(hint.action)!r}. {hint.reason}")
            case "help" | "?":
                print(_HELP)
            case _:
                guess = nearest(typed, legal)
                advice = f"Did you mean {guess!r}?" if guess else "Type help for help."
                _say(f"{quoted(typed)} is not a move that you can make now. {advice}")

    def _keep(self) -> None:
        if self.file:
            self._write(self.file)

    def _write(self, file: Target) -> None:
        file.write(replace(self.match.record(), names=self.names).as_bytes())

    def _save(self, name: str) -> None:
        game_id, file = self.match.game.id, self.file
        path = Path(name).expanduser() if name else None
        if not file or (path and path.resolve() != file.path.resolve()):
            if path and path.exists():
                raise PentapolisError(f"{path} exists already. Choose another name.")
            file = Target(path or unused(Path(f"{game_id}.json")))
        self._write(file)
        self.file = file
        _say(f"\nSaved. To go on later: pentapolis play {game_id} --resume {file.path}")


def _say(text: str) -> None:
    print(printable(text))
