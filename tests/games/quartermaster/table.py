"""A position set up in a line or two, for tests that read as rulings.

    table = Table("DE germany, eastern_europe+air; SU moscow, ukraine", total_war=True)
    table.put_on_table(GERMANY, "blitzkrieg")
    table.play(GERMANY, "land_battle", "ukraine")
    table.use(GERMANY, "blitzkrieg")
    assert table.board == "DE eastern_europe+air, germany, ukraine; SU moscow"

Only the listed pieces are on the board. Hands are filled up to seven with basic cards (Build Army last), and the other
cards are in the decks, basic ones on top. Play starts at the first question or move, and the state is checked, packed
and unpacked at every decision.

The engine runs on to the next decision by itself, often through the Supply and Victory steps, and makes any public
choice that has one answer. `log` shows all that happened.
"""

from tests.support.play import packed
from turnkeeper.engine.bits import members
from turnkeeper.engine.chance import ScriptedChance
from turnkeeper.engine.packing import Reader
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.quartermaster.components.cards import (
    BUILD_ARMY,
    BUILD_NAVY,
    CARD_BY_ID,
    CARD_IDS,
    KIND_IDS,
    LAND_BATTLE,
    SEA_BATTLE,
    SLOT_OF,
    STATUS,
    card_of,
)
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, GERMANY, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.spaces import SPACE_BY_ID, SPACE_IDS
from turnkeeper.games.quartermaster.game import GAME, blank_state
from turnkeeper.games.quartermaster.model import events as kinds
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS, START_OF_TURN
from turnkeeper.games.quartermaster.model.moves import DISCARD, DONE, MOVE_IDS, PASS, VERB_OF
from turnkeeper.games.quartermaster.model.packing import details_of
from turnkeeper.games.quartermaster.model.zones import minus, plus
from turnkeeper.games.quartermaster.rules import supply
from turnkeeper.games.quartermaster.rules.resolution import settle
from turnkeeper.games.quartermaster.rules.turn import begin_step, eastern_front

INITIALS = ["DE", "UK", "JP", "SU", "IT", "US", "FR", "CN"]
DE, UK, JP, SU, IT, US, FR, CN = range(len(INITIALS))
MOVE_BY_ID = {move_id: move for move, move_id in enumerate(MOVE_IDS)}
_FILLERS = (SEA_BATTLE, BUILD_NAVY, LAND_BATTLE, BUILD_ARMY)


def reloaded(state):
    """The state after a round trip through its bytes."""
    twin = GAME.unpack(state.setup, state.chance, Reader(packed(state)))
    twin.draws = state.draws
    assert packed(twin) == packed(state)
    return twin


def frames_of(state):
    """The stack in a form that can be compared."""
    return [(frame.kind, frame.card, frame.country, frame.space, *details_of(frame)) for frame in state.stack]


def declining(state):
    """Passes if it can, and otherwise discards the first card, which is a basic one if the hand has any."""
    moves = state.moves(state.asked)
    return next((move for verb in (PASS, DONE, DISCARD) for move in moves if VERB_OF[move] == verb), moves[0])


class Table:
    def __init__(
        self, pieces="", *, total_war=False, turn=GERMANY, step=START_OF_TURN, round=1, quick=False, players=MAJORS
    ):
        """`step` is the trigger at the start of a step, such as START_OF_SUPPLY."""
        setup = make_setup(
            GAME, ["total_war"] if total_war else [], {"prompts": "quick" if quick else "public"}, players
        )
        self._state = blank_state(setup, ScriptedChance())
        self._state.active, self._state.round, self._state.step = turn, round, step
        self._hand_sizes = [7] * MAJORS
        self._deck_tops = [b""] * MAJORS
        self._deck_sizes = {}
        self._started = False
        self._events = []
        for country, zones in enumerate(self._state.zones):
            zones.deck = self._state.variant.decks[country]
        for entry in filter(None, map(str.strip, pieces.split(";"))):
            country = INITIALS.index(entry[:2])
            for piece in entry[2:].split(","):
                name, _, air = piece.strip().partition("+")
                self._state.board.pieces[country] |= 1 << SPACE_BY_ID[name]
                self._state.board.air[country] |= bool(air) << SPACE_BY_ID[name]

    # Setting up. A card is named without its country.

    def give(self, country, *cards, hand_size=7):
        """Puts cards in a hand, which is later filled up to `hand_size`."""
        zones = self._state.zones[country]
        self._hand_sizes[country] = hand_size
        for slot in self._from_deck(country, cards):
            zones.hand = plus(zones.hand, slot)

    def put_on_table(self, country, *cards):
        """Status cards face up, and others face down."""
        zones = self._state.zones[country]
        for slot in self._from_deck(country, cards):
            if self._state.variant.cards[card_of(country, slot)].kind == STATUS:
                zones.statuses |= 1 << slot
            else:
                zones.face_down = plus(zones.face_down, slot)

    def put_in_pile(self, country, *cards, face_up=True):
        zones = self._state.zones[country]
        for slot in self._from_deck(country, cards):
            if face_up:
                zones.pile_up = plus(zones.pile_up, slot)
            else:
                zones.pile_down = plus(zones.pile_down, slot)

    def stack_deck(self, country, *cards, size=None):
        """Puts cards on top of a deck, the first uppermost. Cards beyond `size` go face down to the discard pile."""
        self._deck_tops[country] += bytes(self._from_deck(country, cards))
        if size is not None:
            self._deck_sizes[country] = size

    def set_points(self, axis, allies):
        self._state.points[0], self._state.points[kinds.CATEGORY_COUNT] = axis, allies

    def script(self, country, zone, *cards):
        """Decides how the next random order of a "deck", "face_down" or "discard_pile" begins."""
        self._state.chance.script(f"{COUNTRY_IDS[country]}.{zone}", [_slot(country, card) for card in cards])

    def _from_deck(self, country, cards):
        assert not self._started, "play has begun"
        zones = self._state.zones[country]
        for card in cards:
            assert _slot(country, card) in zones.deck, f"no {card} is left in this edition's deck"
            zones.deck = minus(zones.deck, _slot(country, card))
        return [_slot(country, card) for card in cards]

    @property
    def state(self):
        if not self._started:
            self._started = True
            self._start(self._state)
        return self._state

    def _start(self, state):
        for country, zones in enumerate(state.zones):
            for slot in _FILLERS:
                while len(zones.hand) < self._hand_sizes[country] and slot in zones.deck:
                    zones.deck, zones.hand = minus(zones.deck, slot), plus(zones.hand, slot)
            deck = self._deck_tops[country] + zones.deck
            size = self._deck_sizes.get(country, len(deck))
            zones.deck, zones.pile_down = deck[:size], bytes(sorted(zones.pile_down + deck[size:]))
        state.events = self._events
        state.update_standing()
        state.eastern_front = eastern_front(state.board) if state.active == GERMANY else 0
        begin_step(state, state.step)
        settle(state)
        self._reload()

    def _reload(self):
        self._state.check()
        self._state = reloaded(self._state)
        self._state.events = self._events

    # Playing.

    def play(self, country, card, *answers):
        """Declines everything until the country can play the card, which it is given if play has not begun."""
        if not self._started and _slot(country, card) not in self._state.zones[country].hand:
            self.give(country, card, hand_size=self._hand_sizes[country])
        self._decline_until(f"play:{_card_id(country, card)}", turns=MAJORS, or_play_of=country)
        self.do(f"play:{_card_id(country, card)}", *answers)

    def use(self, country, card, *answers):
        """Declines everything until the card is offered, which must be in this turn."""
        self._decline_until(f"use:{_card_id(country, card)}", turns=1)
        self.do(f"use:{_card_id(country, card)}", *answers)

    def do(self, *answers):
        """Makes moves, first passing for whoever can only pass.

        Any parts of an id that fit just one move will do: "ukraine", "battle:ukraine", "discard:build_navy".
        """
        for answer in answers:
            if answer != "pass":
                self._skip_forced_passes()
            wanted = set(answer.replace(".", ":").split(":"))
            fitting = [move for move in self.moves if wanted <= set(move.replace(".", ":").split(":"))]
            fitting = [answer] if answer in fitting else fitting
            assert len(fitting) == 1, f"{answer} does not fit exactly one of {self.moves}, after {self.log}"
            self._apply(MOVE_BY_ID[fitting[0]])

    def decline_offer(self):
        """Passes for whoever can only pass, and then for the first country that could have done something."""
        self._skip_forced_passes()
        self.do("pass")

    def pay(self):
        """Answers the demands for discards from a hand with the first card offered."""
        self._skip_forced_passes()
        assert self.question == "discard", f"{self.question} is asked, after {self.log}"
        while self.question == "discard":
            self._apply(self.state.moves(self.state.asked)[0])

    def settle(self):
        """Declines everything until the step in progress is over, or is back at its own question."""
        while len(self.state.stack) > 1 or self.question == "react":
            self._decline()

    def end_turn(self):
        """Declines everything until the next turn. In Total War, discarding nothing costs a point."""
        now = self._turn()
        while self._turn() == now and self.state.deciders():
            self._decline()

    def _turn(self):
        return self.state.round * MAJORS + self.state.active

    def _decline_until(self, move, turns, or_play_of=NO_COUNTRY):
        last = self._turn() + turns
        while move not in self.moves:
            too_late = self._turn() >= last or not self.moves or (self.question, self.asked) == ("play", or_play_of)
            assert not too_late, f"{move} was not offered, after {self.log}"
            self._decline()

    def _decline(self):
        self._apply(declining(self.state))

    def _skip_forced_passes(self):
        while self.moves == ["pass"]:
            self._decline()

    def _apply(self, move):
        self.state.apply(self.state.asked, move)
        self._reload()

    # Looking.

    @property
    def asked(self):
        """The country that must decide right now, even if it can only pass."""
        return self.state.asked

    @property
    def question(self):
        return self.state.decision_kind(self.asked)

    @property
    def moves(self):
        """The ids of the moves right now."""
        return [self.state.move_id(move) for move in self.state.moves(self.asked)] if self.state.deciders() else []

    def offered(self, verb=""):
        """The sorted ids of the moves, or of one verb's without it, after passing for whoever can only pass."""
        self._skip_forced_passes()
        prefix = f"{verb}:" if verb else ""
        return sorted(move.removeprefix(prefix) for move in self.moves if move.startswith(prefix))

    def spaces(self, verb):
        """The spaces that a verb is offered for, as in "china, szechuan"."""
        return ", ".join(sorted({move.partition(":")[0] for move in self.offered(verb)}))

    def can_use(self, country, card):
        """Whether the card will be offered in this turn if everyone declines everything. Changes nothing."""
        state, move = self.state.twin(ScriptedChance()), MOVE_BY_ID[f"use:{_card_id(country, card)}"]
        while state.deciders() and state.active == self.state.active:
            if move in state.moves(state.asked):
                return True
            state.apply(state.asked, declining(state))
        return False

    def explain(self, move_id):
        return self.state.explain(self.asked, move_id)

    @property
    def board(self):
        """As the constructor takes it, with countries in turn order and spaces in alphabetical order."""
        return "; ".join(
            f"{INITIALS[country]} {', '.join(self.pieces(country))}"
            for country in range(len(INITIALS))
            if self.pieces(country)
        )

    def pieces(self, country):
        board = self.state.board
        return [
            SPACE_IDS[space] + "+air" * (board.air[country] >> space & 1) for space in members(board.pieces[country])
        ]

    def supplied(self, country):
        return [SPACE_IDS[space] for space in members(supply.supplied(self.state.board, country))]

    def points(self, team, category=None):
        """The total, or the points for "supply_spaces", "cards", "empty_deck", "empty_hand" or "no_discard"."""
        score = self.state.scores()[team]
        return score.categories[category] if category else score.total

    def cards(self, country, zone):
        """The names in "deck" (top first), "hand", "statuses", "face_down", "pile_up" or "pile_down" (sorted)."""
        slots = getattr(self.state.zones[country], zone)
        names = [_name(card_of(country, slot)) for slot in (members(slots) if zone == "statuses" else slots)]
        return names if zone == "deck" else sorted(names)

    def lost_from_deck(self, country):
        """How many cards have gone from the country's deck to its discard pile."""
        wanted = (kinds.MOVED_SECRETLY, country, kinds.DECK, kinds.PILE)
        return sum(event.a for event in self.events if (event.kind, event.actor, event.b, event.c) == wanted)

    @property
    def events(self):
        return self.state.events

    @property
    def log(self):
        """Every event's public form, such as "DE built ukraine", "SU removed ukraine battle" or "DE scored 2 cards"."""
        return [_describe(event) for event in self.events]

    def caused_by(self, country, card):
        """The lines of the log that the card brought about directly."""
        number = CARD_BY_ID[_card_id(country, card)]
        answers = (kinds.PASSED, kinds.USED)
        return [_describe(event) for event in self.events if event.cause == number and event.kind not in answers]

    def done_by(self, country, card):
        """What the card did to the board, as in "SU battled china JP; JP removed china battle"."""
        return "; ".join(line for line in self.caused_by(country, card) if line.split()[1] in _ON_BOARD)

    def seen_by(self, country):
        """The log as that country's player sees it, with the secret cards that it witnessed."""
        player = self.state.player_of(country)
        return [
            " ".join([_describe(event), *[_name(card) for card in event.secret if event.witnesses & player]])
            for event in self.events
        ]


def _card_id(country, card):
    return f"{COUNTRY_IDS[country]}.{card}"


def _slot(country, card):
    return SLOT_OF[CARD_BY_ID[_card_id(country, card)]]


def _name(card):
    return CARD_IDS[card].partition(".")[2]


_NAMES = [_name(card) for card in range(len(CARD_IDS))]
_ON_BOARD = kinds.EVENT_IDS[kinds.BUILT : kinds.AIR_FORCE_REMOVED + 1]
_VICTIMS = [*INITIALS, ""]
_PLACES = kinds.ZONE_IDS
# What each kind of event's fields `a`, `b` and `c` are numbers of. None is a plain number.
_FIELDS = {
    kinds.TURN_BEGAN: [None],
    kinds.PLAYED: [_NAMES],
    kinds.USED: [_NAMES],
    kinds.CANCELLED: [_NAMES],
    kinds.PASSED: [MOMENT_IDS],
    kinds.REALLOCATED: [],
    kinds.MOVED_OPENLY: [_NAMES, _PLACES, _PLACES],
    kinds.MOVED_SECRETLY: [None, _PLACES, _PLACES],
    kinds.PAID_UNSEEN: [KIND_IDS],
    kinds.SHUFFLED: [],
    kinds.TURNED_FACE_DOWN: [None],
    kinds.BUILT: [SPACE_IDS, ["", "again"]],
    kinds.RECRUITED: [SPACE_IDS, ["", "again"]],
    kinds.BATTLED: [SPACE_IDS, _VICTIMS],
    kinds.REMOVED: [SPACE_IDS, kinds.REMOVAL_IDS],
    kinds.SAVED: [SPACE_IDS, ["this_battle", "this_turn"]],
    kinds.DEPLOYED: [SPACE_IDS],
    kinds.MARSHALLED: [SPACE_IDS, SPACE_IDS],
    kinds.GAINED_AIR_SUPERIORITY: [SPACE_IDS, _VICTIMS],
    kinds.REPOSITIONED: [SPACE_IDS, SPACE_IDS],
    kinds.AIR_FORCE_REMOVED: [SPACE_IDS, kinds.REMOVAL_IDS],
    kinds.TARGETED: [None],
    kinds.HOME_OCCUPIED: [SPACE_IDS],
    kinds.SCORED: [None, kinds.CATEGORY_IDS],
}


def _describe(event):
    fields = zip(_FIELDS[event.kind], (event.a, event.b, event.c), strict=False)
    words = [str(value) if names is None else names[value] for names, value in fields]
    return " ".join(filter(None, [INITIALS[event.actor], kinds.EVENT_IDS[event.kind], *words]))
