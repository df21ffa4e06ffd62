"""What a seat knows, as numbers for a learner. A field of cards has an entry for each different card of its country."""

from typing import Final

from turnkeeper.engine.features import Features
from turnkeeper.games.quartermaster import view
from turnkeeper.games.quartermaster.card_ids import ANY_KIND, CARD_COUNT, OWNER_OF
from turnkeeper.games.quartermaster.countries import COUNTRY_COUNT, COUNTRY_IDS, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.frame import FRAME_IDS, TRIGGER_COUNT, WINDOW, Frame
from turnkeeper.games.quartermaster.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.spaces import SPACE_COUNT, STRAITS
from turnkeeper.games.quartermaster.state import State

_SLOTS: Final = [OWNER_OF.count(country) for country in range(MAJORS)]
_FRAMES_SHOWN: Final = 4
_NO_FRAME: Final = Frame(len(FRAME_IDS))


def observe(state: State, seat: int, out: Features) -> None:
    team = state.setup.seats[seat].team
    deciding = state.deciders() >> seat & 1 == 1
    straits = axis_straits(state.board)
    out.section("table")
    out.one_of("team", 2, team)
    out.number("round", state.round)
    out.one_of("active_country", MAJORS, state.active)
    out.one_of("step", len(view.STEP_IDS), state.step)
    out.numbers("points", [state.total(team), state.total(1 - team)])
    out.numbers("axis_straits", [straits >> strait.land & 1 for strait in STRAITS])
    out.flag("no_air_defense", state.no_air_defense)
    out.one_of("decision", len(QUESTION_IDS), state.question if deciding else -1)
    out.one_of("deciding_country", MAJORS, state.deciding_country(seat) if deciding else NO_COUNTRY)
    frames = view.public_frames(state) + view.own_frames(state, seat)
    for depth in range(_FRAMES_SHOWN):
        out.section("cause", depth)
        _frame(frames[-1 - depth] if depth < len(frames) else _NO_FRAME, out)
    secrets = {own.country: own for own in view.own_cards(state, seat)}
    for country in range(state.edition.country_count):
        out.section(COUNTRY_IDS[country])
        _pieces(state, country, out)
        if country < MAJORS:
            _cards(view.public_cards(state, country), secrets.get(country), _SLOTS[country], out)


def _frame(frame: Frame, out: Features) -> None:
    out.one_of("kind", len(FRAME_IDS), frame.kind)
    out.one_of("trigger", TRIGGER_COUNT, frame.topic if frame.kind == WINDOW else -1)
    out.one_of("card", CARD_COUNT, frame.card)
    out.one_of("country", COUNTRY_COUNT, frame.country)
    out.one_of("subject", COUNTRY_COUNT, frame.subject)
    out.one_of("space", SPACE_COUNT, frame.space)


def _pieces(state: State, country: int, out: Features) -> None:
    board = state.board
    out.some_of("pieces", SPACE_COUNT, board.pieces[country])
    out.some_of("supplied", SPACE_COUNT, supplied(board, country))
    out.some_of("air_forces", SPACE_COUNT, board.air[country])
    out.some_of("protected", SPACE_COUNT, board.protected[country])


def _cards(cards: view.PublicCards, own: view.OwnCards | None, slots: int, out: Features) -> None:
    """Each field holds as much as the seat knows of that zone."""
    out.flag("own", own is not None)
    out.number("hand_count", cards.hand_count)
    out.number("deck_count", cards.deck_count)
    out.number("discard_count", cards.pile_count)
    out.number("face_down_count", cards.face_down_count)
    out.some_of("statuses", slots, cards.statuses)
    out.some_of("spent", slots, cards.spent)
    out.tally("face_up_discards", slots, cards.pile_up)
    out.tally("discarded_types", ANY_KIND, cards.kinds_in_pile_down())
    out.tally("hand", slots, cards.in_hand if own is None else own.hand)
    out.tally("face_down", slots, b"" if own is None else own.face_down)
    out.tally("face_down_discards", slots, cards.in_pile_down() if own is None else own.pile_down)
    out.order("deck_top", slots, cards.deck_top if own is None else own.deck_top)
    out.tally("deck_bottom", slots, b"" if own is None else own.deck_bottom)
