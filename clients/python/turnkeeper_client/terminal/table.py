"""The loop of a match in the terminal: who moves next, and whose table may be on the screen."""

from turnkeeper_client import Refused
from turnkeeper_client.host.match import BY_BOT, BY_ORDERS, BY_PLAYER, SPECTATOR
from turnkeeper_client.terminal.autosave import Autosave
from turnkeeper_client.terminal.display import Display
from turnkeeper_client.terminal.logs import Logs
from turnkeeper_client.terminal.match import CurrentMatch
from turnkeeper_client.terminal.prompt import Prompt, command_in
from turnkeeper_client.terminal.screen import Screen

# Neither a move nor a command, so that nothing which the last player typed once too often can uncover a table.
_UNCOVER = "show"


class Table:
    """`people` are the seats played at the keyboard, and `bot` plays the rest."""

    def __init__(self, match: CurrentMatch, people: list[str], bot: str, screen: Screen, autosave: Autosave) -> None:
        self._match = match
        self._people = people
        self._bot = bot
        self._screen = screen
        self._autosave = autosave
        self._is_shared = len(people) > 1
        self._viewer = people[0] if len(people) == 1 else SPECTATOR
        self._display = Display(match.client.get_catalog(match.setup, screen.words.language), match.setup, screen)
        self._logs = Logs(self._display.board, [*people, SPECTATOR])

    def run(self) -> None:
        """Plays until the match ends or the player leaves, and tries to save it whatever happens."""
        match = self._match
        try:
            while match.step.waiting_for:
                self._next_move()
            self._display.table(match.update(self._viewer), self._logs.take_news(self._viewer))
            self._display.outcome(match.step.outcome, match.is_confirmed)
        except (EOFError, KeyboardInterrupt):
            self._screen.console.print()
        finally:
            if self._is_shared and match.step.waiting_for:
                self._screen.erase()
            self._autosave.catch_up()
            self._autosave.announce()

    def _next_move(self) -> None:
        match = self._match
        # Whoever has the keyboard goes on for as long as they have decisions.
        seat = min(match.step.waiting_for, key=lambda seat: (seat != self._viewer, seat not in self._people))
        move_ids = [move.id for move in match.update(seat).decision.moves]
        if seat not in self._people:
            self._play(seat, move_ids if len(move_ids) == 1 else [self._bot_move(seat)], by=BY_BOT)
            if not self._people:
                self._display.events(self._logs.take_news(SPECTATOR))
        elif move_ids == ["pass"] and not self._is_shared:  # Among people, a quick pass would give away the hand.
            self._play(seat, move_ids, by=BY_ORDERS)
        else:
            self._ask(seat)
            self._autosave.person_moved()
            self._autosave.catch_up()

    def _bot_move(self, seat: str) -> str:
        with self._screen.thinking():
            return self._match.suggest(seat, self._bot).move

    def _play(self, seat: str, move_ids: list[str], by: str = BY_PLAYER) -> None:
        self._match.play(seat, move_ids, by)
        self._logs.add(self._match.step)

    def _ask(self, seat: str) -> None:
        """Returns once the person has made a move or taken one back."""
        if seat != self._viewer:
            self._screen.erase()
        self._autosave.catch_up()  # After the erasing, so that a complaint can be read.
        while seat != self._viewer:
            line = self._screen.read("hand_over", seat=self._display.board.seat_name(seat), word=_UNCOVER)
            if command_in(line)[0] == _UNCOVER:
                self._viewer = seat
        prompt = Prompt(self._match, seat, self._display, self._logs, self._autosave)
        prompt.draw()
        while move_ids := prompt.read_moves():
            try:
                self._play(seat, move_ids)
                return
            except Refused as refusal:
                if refusal.reason not in ("ILLEGAL_MOVE", "TOO_LARGE"):
                    raise
                self._screen.complain("refused", why=refusal.message.partition(" Legal moves:")[0])
        self._logs.go_back_to(self._match.step)
        self._screen.say("undone")
