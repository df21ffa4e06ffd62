"""What a seat knows, as numbers for a learner. A field of cards has an entry for each different card of its country."""

from typing import Final

from turnkeeper.engine.bits import has
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, NO_CARD, OWNER_OF
from turnkeeper.games.quartermaster.components.countries import COUNTRY_COUNT, COUNTRY_IDS, MAJORS, NO_COUNTRY, is_major
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.components.spaces import SPACE_COUNT, STRAITS
from turnkeeper.games.quartermaster.model.frames import FRAME_IDS, WINDOW, Frame
from turnkeeper.games.quartermaster.model.moments import MOMENT_COUNT, STEP_IDS
from turnkeeper.games.quartermaster.model.packing import details_of
from turnkeeper.games.quartermaster.model.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.resolution import deciding_country
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.secrets.view import OwnCards, PublicCards, known_frames, own_cards, public_cards

_FRAMES_SHOWN: Final = 4
_NO_FRAME: Final = Frame(len(FRAME_IDS), NO_CARD, NO_COUNTRY)


def observe(state: QuartermasterState, seat: SeatIndex, out: Features) -> None:
    team = state.setup.seats[seat].team
    deciding = has(state.deciders(), seat)
    straits = axis_straits(state.board)
    out.section("table")
    out.one_of("team", 2, team)
    out.number("round", state.round)
    out.one_of("active_country", MAJORS, state.active)
    out.one_of("step", len(STEP_IDS), state.step)
    out.numbers("points", [state.total(team), state.total(1 - team)])
    out.numbers("axis_straits", [int(has(straits, strait.land)) for strait in STRAITS])
    out.flag("no_air_defense", state.no_air_defense)
    out.one_of("decision", len(QUESTION_IDS), state.question if deciding else -1)
    out.one_of("deciding_country", MAJORS, deciding_country(state, seat) if deciding else NO_COUNTRY)
    frames = known_frames(state, seat)
    for depth in range(_FRAMES_SHOWN):
        out.section("cause", depth)
        _frame(frames[-1 - depth] if depth < len(frames) else _NO_FRAME, state.variant.card_count, out)
    secrets = {own.country: own for own in own_cards(state, seat)}
    for country in range(state.variant.country_count):
        out.section(COUNTRY_IDS[country])
        _pieces(state, country, out)
        if is_major(country):
            slots = OWNER_OF[: state.variant.card_count].count(country)
            _cards(public_cards(state, country), secrets.get(country), slots, out)


def _frame(frame: Frame, card_count: int, out: Features) -> None:
    subject, topic, _, _, _, _ = details_of(frame)
    out.one_of("kind", len(FRAME_IDS), frame.kind)
    out.one_of("trigger", MOMENT_COUNT, topic if frame.kind == WINDOW else -1)
    out.one_of("card", card_count, frame.card)
    out.one_of("country", COUNTRY_COUNT, frame.country)
    out.one_of("subject", COUNTRY_COUNT, subject)
    out.one_of("space", SPACE_COUNT, frame.space)


def _pieces(state: QuartermasterState, country: Country, out: Features) -> None:
    board = state.board
    out.some_of("pieces", SPACE_COUNT, board.pieces[country])
    out.some_of("supplied", SPACE_COUNT, supplied(board, country))
    out.some_of("air_forces", SPACE_COUNT, board.air[country])
    out.some_of("protected", SPACE_COUNT, board.protected[country])


def _cards(cards: PublicCards, own: OwnCards | None, slots: int, out: Features) -> None:
    """Each field holds as much as the seat knows of that zone."""
    out.flag("own", own is not None)
    out.number("hand_count", cards.hand_count)
    out.number("deck_count", cards.deck_count)
    out.number("discard_count", cards.pile_count)
    out.number("face_down_count", cards.face_down_count)
    out.some_of("statuses", slots, cards.statuses)
    out.some_of("spent", slots, cards.spent)
    out.tally("face_up_discards", slots, cards.pile_up)
    out.tally("discarded_types", ANY_KIND, cards.discarded_kinds)
    out.tally("hand", slots, cards.in_hand if own is None else own.hand)
    out.tally("face_down", slots, b"" if own is None else own.face_down)
    out.tally("face_down_discards", slots, cards.known_discards if own is None else own.pile_down)
    out.order("deck_top", slots, cards.deck_top if own is None else own.deck_top)
    out.tally("deck_bottom", slots, b"" if own is None else own.deck_bottom)
