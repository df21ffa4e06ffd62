"""Q2, Q6 and Q7 on random boards, against a literal reading of those clauses that shares no logic with the engine."""

import random
from itertools import product

import pytest

from tests.games.quartermaster.table import UK, US
from turnkeeper.engine.bits import members
from turnkeeper.games.quartermaster.components.countries import ARMIES, AXIS, FRANCE, HOMES, NAVIES, TEAM_OF
from turnkeeper.games.quartermaster.components.spaces import BORDERS, EVERYWHERE, LAND, SEA, SPACE_BY_ID, STARS, STRAITS
from turnkeeper.games.quartermaster.model.board import empty_board
from turnkeeper.games.quartermaster.model.moves import BUILD, RECRUIT
from turnkeeper.games.quartermaster.model.standing import Standing
from turnkeeper.games.quartermaster.rules.placement import placement_spaces, rebuildable
from turnkeeper.games.quartermaster.rules.supply import battle_spaces, supplied

COUNTRIES = range(len(HOMES))
SPACES = set(members(EVERYWHERE))
DRY, WET, SOURCES = set(members(LAND)), set(members(SEA)), set(members(STARS))
NEXT_TO = [set(members(spaces)) for spaces in BORDERS]
GIBRALTAR = SPACE_BY_ID["north_africa"]
TURKEY = [
    {SPACE_BY_ID[name] for name in pair} for pair in [("middle_east", "balkans"), ("black_sea", "mediterranean_sea")]
]


def mask(spaces):
    return sum(1 << space for space in spaces)


class World:
    """Pieces are (country, space) pairs, and every method takes the set of them that it is to judge."""

    def __init__(self, rng):
        self.gibraltar, self.turkey = rng.random() < 0.2, rng.random() < 0.2
        self.partners = {UK, US, FRANCE} if rng.random() < 0.5 else set()
        self.pieces = set()
        for _ in range(rng.randrange(30, 120)):
            self._grow(rng, rng.choice(COUNTRIES))
        self.exempt = {(country, space) for country in rng.sample(COUNTRIES, 3) for space in rng.sample(range(53), 15)}
        self.protected = {piece for piece in sorted(self.pieces) if rng.random() < 0.1}

    def _grow(self, rng, country):
        own = sorted(self.of(self.pieces, country))
        near = sorted(self.adjacent(self.pieces, country, rng.choice(own))) if own else [HOMES[country]]
        space = rng.choice(near if rng.random() < 0.8 else sorted(SPACES))
        if self.reserve(country, DRY if space in DRY else WET) and space not in self.hostile(self.pieces, country):
            self.pieces.add((country, space))

    def board(self):
        board = empty_board()
        standing = board.standing = Standing()
        standing.partners = mask(self.partners)
        standing.seized_straits = self.gibraltar << GIBRALTAR
        standing.axis_links.extend(mask(pair) for pair in TURKEY if self.turkey)
        for country in COUNTRIES:
            board.pieces[country] = mask(self.of(self.pieces, country))
            board.protected[country] = mask(self.of(self.protected, country))
            standing.supplied[country] = mask(self.of(self.exempt, country))
        return board

    def of(self, pieces, country):
        return {space for owner, space in pieces if owner == country}

    def friendly(self, pieces, country):
        return {space for owner, space in pieces if TEAM_OF[owner] == TEAM_OF[country]}

    def hostile(self, pieces, country):
        return {space for owner, space in pieces if TEAM_OF[owner] != TEAM_OF[country]}

    def reserve(self, country, terrain):
        return (ARMIES if terrain is DRY else NAVIES)[country] - len(self.of(self.pieces, country) & terrain)

    def adjacent(self, pieces, country, space):
        """The spaces that border this one, or lie across a strait that is open to the country (Q2.3, Q2.4)."""
        is_axis = TEAM_OF[country] == AXIS
        links = TURKEY.copy() if is_axis and self.turkey else []
        for strait in STRAITS:
            if strait.seas >> space & 1:
                held = any(TEAM_OF[owner] == AXIS and place == strait.land for owner, place in pieces)
                if (held or (self.gibraltar and strait.land == GIBRALTAR)) == is_axis:
                    links.append(set(members(strait.seas)))
        return NEXT_TO[space].union(*[link - {space} for link in links if space in link])

    def supplied(self, pieces, country):
        """The spaces of the supplied pieces of the country (Q6.2 to Q6.4, Q6.7)."""
        sharing = self.partners if country in self.partners else {country}
        ports = self.friendly(pieces, country) & DRY
        links = {
            (owner, space)
            for owner, space in pieces
            if owner in sharing and (space in DRY or NEXT_TO[space] & ports or (owner, space) in self.exempt)
        }
        line = [piece for piece in links if piece[1] in SOURCES]
        for _, space in line:  # It grows as it is read.
            near = self.adjacent(pieces, country, space)
            line.extend([piece for piece in links if piece[1] in near and piece not in line])
        return self.of(set(line) | (pieces & self.exempt), country)

    def reach(self, pieces, country):
        return set().union(*[self.adjacent(pieces, country, space) for space in self.supplied(pieces, country)])

    def legal(self, pieces, verb, country, terrain):
        """Where the country could place a piece, whatever its reserve (Q7.1 to Q7.3)."""
        spaces = terrain - self.hostile(pieces, country)
        if verb == RECRUIT:
            return spaces
        spaces &= self.reach(pieces, country) | {HOMES[country]}
        return {space for space in spaces if space in self.supplied(pieces | {(country, space)}, country)}

    def placements(self, verb, country, terrain):
        """Where it can place one from the reserve, where one already is, or by lifting (Q7.4, Q7.5)."""
        spaces, own = self.legal(self.pieces, verb, country, terrain), self.of(self.pieces, country)
        if self.reserve(country, terrain):
            return spaces
        spaces &= own
        for lifted in own & terrain - self.of(self.protected, country):
            spaces |= self.legal(self.pieces - {(country, lifted)}, verb, country, terrain) - own
        return spaces

    def rebuildable(self, country):
        """The pieces that would have a legal build once off the board (Q7.11)."""
        return {
            space
            for space in self.of(self.pieces - self.protected, country)
            if self.legal(self.pieces - {(country, space)}, BUILD, country, DRY if space in DRY else WET)
        }


@pytest.mark.parametrize("seed", range(4))
def test_supply_builds_lifts_and_battles_are_as_the_clauses_read(seed):
    rng = random.Random(seed)
    for _ in range(10):
        world = World(rng)
        board, pieces = world.board(), world.pieces
        for country in COUNTRIES:
            assert supplied(board, country) == mask(world.supplied(pieces, country))
            assert battle_spaces(board, country) == mask(world.reach(pieces, country) - world.friendly(pieces, country))
            assert rebuildable(board, country, EVERYWHERE) == mask(world.rebuildable(country))
            for verb, terrain in product((BUILD, RECRUIT), (DRY, WET)):
                offered = placement_spaces(board, verb, country, mask(terrain), EVERYWHERE, True)
                assert offered == mask(world.placements(verb, country, terrain))
