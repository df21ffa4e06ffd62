"""What speaks for a move in Duel. It reads only the cities and the cards that lay face up before the move."""

from typing import Final, cast, final

from turnkeeper.engine.bits import count, has, members, only
from turnkeeper.engine.game import SeatIndex, State
from turnkeeper.engine.languages import Language
from turnkeeper.engine.reasons import Change, Explainer, Reason
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import CAPITAL, COINS_PER_POINT, SCIENCE_PAIR, SYMBOLS_TO_WIN
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.numbers import NONE, Slots
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import RESOURCE_IDS, SYMBOL_IDS
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.military import lead
from turnkeeper.games.duel.rules.prices import card_price
from turnkeeper.games.duel.rules.scoring import total_points
from turnkeeper.games.duel.texts.wording import WORDINGS

# Weights order the reasons, and are roughly in points.
_URGENT: Final = 20
_WEIGHTY: Final = 8
_USEFUL: Final = 4
_SLIGHT: Final = 1
_DANGER: Final = 3  # A supremacy is a threat from so few symbols, or spaces of the track, away.
_RICH_CARD: Final = 4  # Points that are worth denying.
# The table of names for each reason that has a subject.
_NAME_TABLES: Final = {
    "denies_symbol": "science",
    "denies_pair": "science",
    "pair": "science",
    "progress_token": "progress_token",
    "removes_card": "card",
    "production": "resource",
}


@final
class DuelExplainer(Explainer):
    def is_resolved(self, before: State, state: State, seat: SeatIndex) -> bool:
        kind = cast(DuelState, state).stack[-1].kind
        return kinds.KINDS[kind].flow or has(state.learners, seat)

    def reasons(self, change: Change) -> list[Reason]:
        return _Findings(change).ranked()

    def name(self, reason: Reason, language: Language) -> str:
        return WORDINGS[language].name(_NAME_TABLES[reason.id], reason.subject)


@final
class _Findings:
    def __init__(self, change: Change) -> None:
        self.seat: Final = change.seat
        self.rival: Final = 1 - change.seat
        self.move: Final = change.move
        self.before: Final = cast(DuelState, change.before)
        self.after: Final = cast(DuelState, change.after)
        # The cards that are left. Once an age is over, the structure holds those of the next.
        same_age = self.after.structure.layout is self.before.structure.layout and self.after.age == self.before.age
        self.left: Final[Slots] = self.after.structure.present if same_age else 0
        self._found: Final[list[tuple[int, Reason]]] = []

    def ranked(self) -> list[Reason]:
        self._denials()
        self._science()
        self._military()
        self._tempo()
        self._gains()
        self._harm()
        self._draft()
        for before, after in zip(self.before.parts, self.after.parts, strict=True):
            if isinstance(before, AgoraState):
                self._senate(before, cast(AgoraState, after))
            elif isinstance(before, PantheonState):
                self._pantheon(before, cast(PantheonState, after))
        return [reason for _, reason in sorted(self._found, key=_weight, reverse=True)]

    def _add(self, weight: int, reason_id: str, subject: str = "", amount: int = 0) -> None:
        self._found.append((weight, Reason(reason_id, subject, amount)))

    def _count(self, weight: int, reason_id: str, amount: int) -> None:
        if amount > 0:
            self._add(weight, reason_id, "", amount)

    def _shown(self, slots: Slots) -> list[CardSpec]:
        structure = self.before.structure
        return [CARDS[structure.cards[slot]] for slot in members(slots & structure.present & ~structure.face_down)]

    def _denials(self) -> None:
        """Of the card that the move takes, if the opponent could have built it."""
        before, theirs, slot = self.before, self.before.cities[self.rival], moves.second_of(self.move)
        if not (
            moves.verb_of(self.move).on_slot and has(before.structure.accessible, slot) and self._shown(only(slot))
        ):
            return
        number = before.structure.cards[slot]
        if total(card_price(before, self.rival, number)) > theirs.funds():
            return
        card = CARDS[number]
        if card.symbol != NONE:
            held = count_in(theirs.science, card.symbol)
            if not held and theirs.symbols + _DANGER >= SYMBOLS_TO_WIN:
                weight = _URGENT if theirs.symbols + 1 >= SYMBOLS_TO_WIN else _WEIGHTY
                self._add(weight, "denies_symbol", SYMBOL_IDS[card.symbol])
            elif held + 1 == SCIENCE_PAIR and before.board:
                self._add(_WEIGHTY - 1, "denies_pair", SYMBOL_IDS[card.symbol])
        if card.shields and lead(before, self.rival) + card.shields + _DANGER >= CAPITAL:
            self._count(_URGENT - 1, "denies_shields", card.shields)
        if card.points >= _RICH_CARD and moves.verb_of(self.move) is not moves.BUILD:
            self._count(_USEFUL - 1, "denies_points", card.points)

    def _science(self) -> None:
        before, after = self.before.cities[self.seat], self.after.cities[self.seat]
        if after.symbols > before.symbols:
            is_near = after.symbols + _DANGER > SYMBOLS_TO_WIN
            self._count(_URGENT - 2 if is_near else _USEFUL - 1, "new_symbol", after.symbols)
        pairs = [
            name
            for symbol, name in enumerate(SYMBOL_IDS)
            if count_in(before.science, symbol) < SCIENCE_PAIR <= count_in(after.science, symbol)
        ]
        if pairs and self.before.board:
            self._add(_WEIGHTY + 2, "pair", pairs[0])
        elif after.progress & ~before.progress and moves.verb_of(self.move) is not moves.TAKE_PROGRESS:
            self._add(_WEIGHTY, "progress_token", PROGRESS_IDS[members(after.progress & ~before.progress)[0]])

    def _military(self) -> None:
        was, now = lead(self.before, self.seat), lead(self.after, self.seat)
        if now <= was:
            return
        is_tense = max(-was, now) + _DANGER >= CAPITAL
        weight = _URGENT - 3 if is_tense else _USEFUL + now - was
        taken = self._shown(~self.left)
        is_last = any(card.shields for card in taken) and not any(card.shields for card in self._shown(self.left))
        if is_last and self.left and not self.left & self.before.structure.face_down:
            self._add(weight, "last_shield")
        else:
            self._count(weight, "shields", now - was)

    def _tempo(self) -> None:
        before, after, frame = self.before, self.after, self.after.stack[-1]
        asked = before.stack[-1].kind
        if asked == kinds.START_PLAYER:
            self._add(_SLIGHT, "starts_age" if moves.first_of(self.move) == self.seat else "yields_start")
            return
        if not (self.left and before.age) or before.extra_turn or before.turn != self.seat:
            return
        if after.extra_turn or (frame.kind == kinds.TURN and frame.seat == self.seat and frame.arg != kinds.BEGUN):
            self._add(_WEIGHTY + 1, "extra_turn")
        elif self.left != before.structure.present and not self._uncovered(self.left):
            present = before.structure.present
            if any(self._uncovered(present & ~only(slot)) for slot in members(before.structure.accessible)):
                self._add(_SLIGHT + 1, "uncovers_nothing")

    def _uncovered(self, left: Slots) -> bool:
        """Whether a covered card would be free to take if only these were left."""
        structure = self.before.structure
        return any(not structure.layout.covered_by[slot] & left for slot in members(left & ~structure.accessible))

    def _gains(self) -> None:
        before, after = self.before.cities[self.seat], self.after.cities[self.seat]
        scored = _points_besides_coins(self.after, self.seat) - _points_besides_coins(self.before, self.seat)
        self._count(scored, "points", scored)
        coins = after.funds() - before.funds()
        self._count(_SLIGHT + coins // 2, "coins", coins)
        for resource, name in enumerate(RESOURCE_IDS):
            made = int(count_in(after.production, resource) - count_in(before.production, resource))
            if made > 0:
                self._add(_USEFUL, "production", name, made)
        if after.any_material + after.any_good > before.any_material + before.any_good:
            self._add(_USEFUL, "flexible_production")
        if after.fixed_prices & ~before.fixed_prices:
            self._add(_USEFUL, "cheap_trade")

    def _harm(self) -> None:
        before, after = self.before.cities[self.rival], self.after.cities[self.rival]
        lost = [card for card in before.cards if card not in after.cards]
        if lost:
            self._add(_WEIGHTY - 1, "removes_card", CARDS[lost[0]].id)
        if before.unbuilt & ~after.unbuilt or before.built & ~after.built:
            self._add(_WEIGHTY, "denies_wonder")
        coins = before.coins - after.coins
        self._count(_SLIGHT + coins // 2, "drains_coins", coins)

    def _draft(self) -> None:
        if moves.verb_of(self.move) is moves.DRAFT:
            wonder = WONDERS[moves.first_of(self.move)]
            if wonder.play_again:
                self._add(_WEIGHTY + 2, "wonder_extra_turn")
            self._count(wonder.points, "wonder_points", wonder.points)
            self._count(wonder.coins // 2, "wonder_coins", wonder.coins)

    def _senate(self, before: AgoraState, after: AgoraState) -> None:
        seat, rival = self.seat, self.rival
        won = after.controlled(seat) & ~before.controlled(seat)
        if count(after.controlled(seat)) > count(before.controlled(seat)):
            self._count(_WEIGHTY + 2 * count(after.controlled(seat)), "chamber", count(won))
        broken = before.controlled(rival) & ~after.controlled(rival) & ~won
        self._count(_USEFUL + 3 * count(before.controlled(rival)), "breaks_chamber", count(broken))
        if not won | broken:
            self._count(_USEFUL - 1, "influence", after.cubes_placed(seat) - before.cubes_placed(seat))
        verb = moves.verb_of(self.move)
        if verb is moves.PREPARE:
            self._add(_USEFUL, "prepares_conspiracy")
        elif verb is not moves.KEEP and self.after.stack[-1].kind == kinds.KEEP_CONSPIRACY:
            self._add(_USEFUL, "conspiracy")

    def _pantheon(self, before: PantheonState, after: PantheonState) -> None:
        seat = self.seat
        if len(after.mythology_tokens[seat]) > len(before.mythology_tokens[seat]):
            self._add(_USEFUL - 1, "mythology_token")
        if after.offerings[seat] & ~before.offerings[seat]:
            self._add(_USEFUL - 1, "offering_token")
        if after.activated[seat] & ~before.activated[seat] and self.left == self.before.structure.present:
            self._add(_SLIGHT + 1, "takes_no_card")


def _weight(finding: tuple[int, Reason]) -> int:
    return finding[0]


def _points_besides_coins(state: DuelState, seat: SeatIndex) -> int:
    return total_points(state, seat) - state.cities[seat].coins // COINS_PER_POINT


EXPLAINER: Final = DuelExplainer("turnkeeper.games.duel.texts")
