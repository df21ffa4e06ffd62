"""A table for rulings. It holds only what a test puts on it, and is packed and unpacked before every question."""

from tests.support.play import packed
from turnkeeper.engine.bits import lowest, mask_of, members
from turnkeeper.engine.chance import ScriptedChance
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.packing import Reader
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, TOKEN_IDS, mythology_of
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.expansions.agora.state import Held, agora_of
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.game import GAME
from turnkeeper.games.duel.model.causes import CAUSES
from turnkeeper.games.duel.model.events import EVENT_IDS
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.rules import prices
from turnkeeper.games.duel.rules.opening import lay_out

YOU, THEM = 0, 1
FILLER = "glass_blower"
QUIET_DECREES = "green_income yellow_income red_income green_discount yellow_discount red_discount"
FIVE_SYMBOLS = "scriptorium workshop pharmacist apothecary academy"  # All but the sphere and the scales.


def numbers(ids, names):
    return [ids.index(name) for name in names.split()]


def reloaded(state):
    twin = GAME.unpack(state.setup, state.chance, Reader(packed(state)))
    twin.draws = state.draws
    return twin


class Table:
    """The start of YOUR turn, with 7 coins each and empty cities. Names are ids separated by spaces.

    The structure has the cards of `offer`, then fillers, all accessible; or exactly the cards of `slots`.
    """

    def __init__(self, expansions="", *, age=1, offer="", slots=None, you="", them="", coins=(7, 7), lead=0, board=""):
        self.state = state = GAME.create(make_setup(GAME, expansions.split()), ScriptedChance())
        self.events = []
        state.draft = state.next_draft = 0
        for laid in range(2 if expansions else 1, age + 1):
            lay_out(state, laid)
        state.age = age
        state.stack.clear()
        state.push(kinds.TURN, YOU)
        self._arrange(offer, slots)
        state.board = mask_of(numbers(PROGRESS_IDS, board))
        state.box = mask_of(state.variant.progress_tokens) & ~state.board
        state.pawn = lead
        passed = [token for token, at in enumerate(MILITARY_TOKEN_POSITIONS) if lead / at >= 1]
        state.military_tokens &= ~mask_of(passed)
        if "agora" in expansions:
            self.agora.decrees = bytes(numbers(DECREE_IDS, QUIET_DECREES))
        if "pantheon" in expansions:
            self.pantheon.tokens = bytes([NONE] * len(self.pantheon.tokens))
            self.pantheon.spaces = bytes([NONE] * len(self.pantheon.spaces))
            self.pantheon.decks = bytes(sorted(self.pantheon.decks))
        for seat, names in ((YOU, you), (THEM, them)):
            state.cities[seat].coins = coins[seat]
            self.give(seat, names)

    def _arrange(self, offer, slots):
        layout = self.state.variant.layout(self.state.age)
        if slots is None:
            face_up = [slot for slot in range(layout.size) if not layout.face_down >> slot & 1]
            slots = dict.fromkeys(face_up, FILLER) | dict(zip(face_up, offer.split(), strict=False))
        present = mask_of(list(slots))
        cards = bytes(CARD_IDS.index(slots.get(slot, FILLER)) for slot in range(layout.size))
        covered = mask_of([slot for slot in slots if layout.covered_by[slot] & present])
        self.state.structure.arrange(layout, cards, present, covered & layout.face_down)

    @property
    def agora(self):
        return agora_of(self.state)

    @property
    def pantheon(self):
        return pantheon_of(self.state)

    # Setting up

    def give(self, seat, names):
        """Anything that a city can hold. `+` marks a built wonder or a prepared conspiracy."""
        state, city = self.state, self.state.cities[seat]
        for marked in names.split():
            name = marked.lstrip("+")
            under = CARD_IDS.index("tavern") if marked != name else NONE
            if name in CARD_IDS:
                city.add_card(CARD_IDS.index(name))
            elif name in PROGRESS_IDS:
                city.progress |= 1 << PROGRESS_IDS.index(name)
                state.box &= ~city.progress
            elif name in WONDER_IDS and under == NONE:
                city.unbuilt |= 1 << WONDER_IDS.index(name)
            elif name in WONDER_IDS:
                city.built |= 1 << WONDER_IDS.index(name)
                state.tucked = replaced(state.tucked, WONDER_IDS.index(name), under)
            elif name in CONSPIRACY_IDS:
                self.agora.hands[seat] += (Held(CONSPIRACY_IDS.index(name), under),)
                self.agora.deck = self.agora.deck.replace(bytes([CONSPIRACY_IDS.index(name)]), b"")
            elif name in MYTHOLOGY_IDS:
                self.pantheon.mythology_tokens[seat] += bytes([MYTHOLOGY_IDS.index(name)])
            elif name in OFFERING_IDS:
                self.pantheon.offerings[seat] |= 1 << OFFERING_IDS.index(name)
            else:
                self.pantheon.activated[seat] |= 1 << self._out_of_deck(name)
        state.refresh()
        return self

    def _out_of_deck(self, name):
        divinity = DIVINITY_IDS.index(name)
        self.pantheon.decks = self.pantheon.decks.replace(bytes([divinity]), b"")
        return divinity

    def cubes(self, seat, *by_chamber):
        for chamber, cubes in enumerate(by_chamber):
            self.agora.add_cubes(seat, chamber, cubes)
        self.state.refresh()
        return self

    def decree(self, name, chamber, holder=None):
        """Puts a decree in a chamber (from 1), with one cube of its holder if it has one."""
        self.agora.decrees = replaced(self.agora.decrees, chamber - 1, DECREE_IDS.index(name))
        if holder is not None:
            self.agora.add_cubes(holder, chamber - 1, 1)
            self.agora.face_down &= ~(1 << chamber - 1)
        self.state.refresh()
        return self

    def divinity(self, name, space=6):
        """Puts a card in the Pantheon. Space 6 costs YOU 3 coins."""
        self.pantheon.spaces = replaced(self.pantheon.spaces, space - 1, self._out_of_deck(name))
        return self

    def deck(self, names):
        """Sets one mythology's deck, top first."""
        deck = numbers(DIVINITY_IDS, names)
        others = [card for card in self.pantheon.decks if mythology_of(card) != mythology_of(deck[0])]
        self.pantheon.decks = bytes(sorted(others + deck, key=mythology_of))
        return self

    def token(self, name, slot):
        index = token_slots(self.state, self.state.age).index(slot)
        self.pantheon.tokens = replaced(self.pantheon.tokens, index, TOKEN_IDS.index(name))
        return self

    def discarded(self, names):
        self.state.discard = bytes(numbers(CARD_IDS, names))
        return self

    def will_draw(self, names):
        self.state.chance.script("box tokens", numbers(PROGRESS_IDS, names))
        return self

    # Playing

    def play(self, *move_ids):
        """Plays for whoever must decide. `events` then has what the last move did."""
        for move_id in move_ids:
            self.state = reloaded(self.state)
            seat = lowest(self.state.deciders())
            self.state.events = self.events = []
            self.state.apply(seat, find_move(self.state, seat, self.state.moves(seat), move_id))
        self.state = reloaded(self.state)
        return self

    # Asking

    @property
    def asked(self):
        """Who must decide what; None once the match is over."""
        deciders = self.state.deciders()
        return (lowest(deciders), self.state.decision_kind(lowest(deciders))) if deciders else None

    def options(self, start=""):
        state = reloaded(self.state)
        ids = [state.move_id(move) for move in state.moves(lowest(state.deciders()))]
        return {move_id for move_id in ids if move_id.startswith(start)}

    def price(self, name):
        state = reloaded(self.state)
        if name in WONDER_IDS:
            return total(prices.wonder_price(state, YOU, WONDER_IDS.index(name)))
        return total(prices.card_price(state, YOU, CARD_IDS.index(name)))

    @property
    def coins(self):
        return tuple(city.coins for city in self.state.cities)

    @property
    def lead(self):
        return self.state.pawn

    @property
    def military_tokens(self):
        return [MILITARY_TOKEN_POSITIONS[token] for token in members(self.state.military_tokens)]

    @property
    def discard(self):
        return [CARD_IDS[card] for card in self.state.discard]

    @property
    def box(self):
        return {PROGRESS_IDS[token] for token in members(self.state.box)}

    @property
    def result(self):
        outcome = self.state.outcome()
        return outcome and (outcome.team, outcome.reason)

    @property
    def causes(self):
        return [CAUSES[cause][1] for cause in self.state.causes()]

    @property
    def story(self):
        """The last move's events as (kind, actor, cause)."""
        return [(EVENT_IDS[event.kind], event.actor, CAUSES[event.cause][1]) for event in self.events]

    def unbuilt(self, seat):
        return {WONDER_IDS[wonder] for wonder in members(self.state.cities[seat].unbuilt)}

    def points(self, seat, category):
        return self.state.scores()[seat].categories[category]

    def shown(self, slot):
        card = self.state.structure.shown(slot)
        return None if card == NONE else CARD_IDS[card]
