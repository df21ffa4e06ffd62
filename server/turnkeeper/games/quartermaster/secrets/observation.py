"""What a seat knows, as numbers for a learner. A field of cards has an entry for each different card of its country."""

from functools import cache
from typing import Final, final

from turnkeeper.engine.bits import has
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, KIND_IDS, NO_CARD, OWNER_OF, SLOT_OF
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS, NO_COUNTRY, TEAM_IDS, is_major
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS, STRAITS
from turnkeeper.games.quartermaster.model.expansion import Variant
from turnkeeper.games.quartermaster.model.frames import FRAME_IDS, WINDOW, Frame
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS, STEP_IDS
from turnkeeper.games.quartermaster.model.packing import details_of
from turnkeeper.games.quartermaster.model.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.resolution import deciding_country
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND
from turnkeeper.games.quartermaster.secrets.view import OwnCards, PublicCards, known_frames, own_cards, public_cards

_FRAMES_SHOWN: Final = 4
_NO_FRAME: Final = Frame(len(FRAME_IDS), NO_CARD, NO_COUNTRY)
_MAJOR_IDS: Final[list[str]] = COUNTRY_IDS[:MAJORS]
_STRAIT_IDS: Final[list[str]] = [strait.id for strait in STRAITS]
_SIDES: Final = ["own", "rival"]
_MOST_POINTS: Final = 999  # No dealt match comes near it, either way.


@final
class _Deck:
    """The entries of a country's fields of cards, by slot."""

    def __init__(self, variant: Variant, country: Country) -> None:
        cards = [card for card in range(variant.card_count) if OWNER_OF[card] == country]
        self.ids: Final = [CARD_IDS[card].partition(".")[2] for card in cards]
        # A card of an expansion that is not in play still has an entry, whose bounds must not be equal.
        self.copies: Final = [max(variant.decks[country].count(SLOT_OF[card]), 1) for card in cards]
        self.size: Final = len(variant.decks[country])


@cache
def _entries(variant: Variant) -> tuple[list[str], list[_Deck]]:
    return CARD_IDS[: variant.card_count], [_Deck(variant, country) for country in range(MAJORS)]


def observe(state: QuartermasterState, seat: SeatIndex, out: Features) -> None:
    team = state.setup.seats[seat].team
    deciding = has(state.deciders(), seat)
    straits = axis_straits(state.board)
    card_ids, decks = _entries(state.variant)
    out.section("table")
    out.one_of("team", TEAM_IDS, team)
    out.number("round", state.round, LAST_ROUND)
    out.one_of("active_country", _MAJOR_IDS, state.active)
    out.one_of("step", STEP_IDS, state.step)
    out.numbers("points", _SIDES, [state.total(team), state.total(1 - team)], _MOST_POINTS, -_MOST_POINTS)
    out.numbers("axis_straits", _STRAIT_IDS, [int(has(straits, strait.land)) for strait in STRAITS], 1)
    out.flag("no_air_defense", state.no_air_defense)
    out.one_of("decision", QUESTION_IDS, state.question if deciding else -1)
    out.one_of("deciding_country", _MAJOR_IDS, deciding_country(state, seat) if deciding else NO_COUNTRY)
    frames = known_frames(state, seat)
    for depth in range(_FRAMES_SHOWN):
        out.section("cause", depth)
        _frame(frames[-1 - depth] if depth < len(frames) else _NO_FRAME, card_ids, out)
    secrets = {own.country: own for own in own_cards(state, seat)}
    for country in range(state.variant.country_count):
        out.section(COUNTRY_IDS[country])
        _pieces(state, country, out)
        if is_major(country):
            _cards(public_cards(state, country), secrets.get(country), decks[country], out)


def _frame(frame: Frame, card_ids: list[str], out: Features) -> None:
    subject, topic, _, _, _, _ = details_of(frame)
    out.one_of("kind", FRAME_IDS, frame.kind)
    out.one_of("trigger", MOMENT_IDS, topic if frame.kind == WINDOW else -1)
    out.one_of("card", card_ids, frame.card)
    out.one_of("country", COUNTRY_IDS, frame.country)
    out.one_of("subject", COUNTRY_IDS, subject)
    out.one_of("space", SPACE_IDS, frame.space)


def _pieces(state: QuartermasterState, country: Country, out: Features) -> None:
    board = state.board
    out.some_of("pieces", SPACE_IDS, board.pieces[country])
    out.some_of("supplied", SPACE_IDS, supplied(board, country))
    out.some_of("air_forces", SPACE_IDS, board.air[country])
    out.some_of("protected", SPACE_IDS, board.protected[country])


def _cards(cards: PublicCards, own: OwnCards | None, deck: _Deck, out: Features) -> None:
    """Each field holds as much as the seat knows of that zone."""
    out.flag("own", own is not None)
    out.number("hand_count", cards.hand_count, deck.size)
    out.number("deck_count", cards.deck_count, deck.size)
    out.number("discard_count", cards.pile_count, deck.size)
    out.number("face_down_count", cards.face_down_count, deck.size)
    out.some_of("statuses", deck.ids, cards.statuses)
    out.some_of("spent", deck.ids, cards.spent)
    out.tally("face_up_discards", deck.ids, cards.pile_up, deck.copies)
    out.tally("discarded_types", KIND_IDS, cards.discarded_kinds, deck.size)
    out.tally("hand", deck.ids, cards.in_hand if own is None else own.hand, deck.copies)
    out.tally("face_down", deck.ids, b"" if own is None else own.face_down, deck.copies)
    out.tally("face_down_discards", deck.ids, cards.known_discards if own is None else own.pile_down, deck.copies)
    out.order("deck_top", deck.ids, cards.deck_top if own is None else own.deck_top, deck.size)
    out.tally("deck_bottom", deck.ids, b"" if own is None else own.deck_bottom, deck.copies)
