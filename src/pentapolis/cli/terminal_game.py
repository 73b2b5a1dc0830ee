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
from pentapolis.core.language import ENGLISH, language
from pentapolis.core.match import Match
from pentapolis.core.messages import say
from pentapolis.core.saving import Target, unused
from pentapolis.core.state import OVER
from pentapolis.drawing.terminal import as_text

YOU = " (you)"
"""Marks the player's seat in a saved game, in any language."""


class TerminalGame:
    def __init__(self, match: Match, seat: int, bots: Sequence[Bot], file: Target | None) -> None:
        self.match = match
        self.seat = seat
        self.bots = bots
        self.file = file
        self.names = match.game.seat_names
        self.names[seat] = say("terminal-you", name=self.names[seat])
        self._told = len(match.history)

    def run(self) -> None:
        """Play to the end, or until the player leaves, which loses nothing."""
        match = self.match
        print(say("terminal-help"), say("terminal-help.more"), sep="\n")
        _say(say("terminal-seat", name=match.game.seat_names[self.seat]))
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
        _say(self._result())

    def _result(self) -> str:
        outcome = self.match.state.result()
        if language() == ENGLISH:  # an outcome's reason is an English keyword
            return result_line(outcome, self.names)
        scores = [f"{name} {score}" for name, score in zip(self.names, outcome.scores, strict=True)]
        won = say("who-won", winners=[self.names[seat] for seat in outcome.winners])
        return f"{won} {say('terminal-scores', scores=scores)}"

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
                    _say(say.retold(str(error)))

    def _offer(self, texts: Sequence[str]) -> list[menu.Entry]:
        game = self.match.game
        moves = game.scene(self.match.state.view(self.seat), self.names).moves
        previews = {game.action_texts[m.actions[0]]: m.preview for m in moves if not m.actions[1:]}
        entries = menu.entries(texts)
        width = max(len(entry.label) for entry in entries)
        for number, entry in enumerate(entries, start=1):
            more = len(entry.texts)
            detail = say("terminal-ways", count=more) if more > 1 else previews.get(entry.label, "")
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
                move = repr(self.match.state.action_text(hint.action))
                _say(say("terminal-hint", move=move, reason=hint.reason))
            case "help" | "?":
                print(say("terminal-help"), say("terminal-help.more"), sep="\n")
            case _:
                guess = nearest(typed, legal)
                message = "terminal-near-move" if guess else "terminal-no-move"
                _say(say(message, typed=quoted(typed), guess=repr(guess)))

    def _keep(self) -> None:
        if self.file:
            self._write(self.file)

    def _write(self, file: Target) -> None:
        colours = self.match.game.about.seat_names[: self.match.game.players]
        names = [name + YOU * (at == self.seat) for at, name in enumerate(colours)]
        file.write(replace(self.match.record(), names=names).as_bytes())

    def _save(self, name: str) -> None:
        game_id, file = self.match.game.id, self.file
        path = Path(name).expanduser() if name else None
        if not file or (path and path.resolve() != file.path.resolve()):
            if path and path.exists():
                raise PentapolisError(say("terminal-exists", file=str(path)))
            file = Target(path or unused(Path(f"{game_id}.json")))
        self._write(file)
        self.file = file
        command = f"pentapolis play {game_id} --resume {file.path}"
        _say("\n" + say("terminal-saved", command=command))


def _say(text: str) -> None:
    print(printable(text))
