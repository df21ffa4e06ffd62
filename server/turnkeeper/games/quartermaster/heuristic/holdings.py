"""The worth of a major country's cards, and of what they can do on the map."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import count, lowest, without_lowest
from turnkeeper.games.quartermaster.components.cards import (
    AIR_POWER,
    BUILD_ARMY,
    BUILD_NAVY,
    ECONOMIC_WARFARE,
    LAND_BATTLE,
    MOST_SLOTS,
    OWNER_OF,
    RESPONSE,
    SEA_BATTLE,
    SLOT_OF,
    STATUS,
)
from turnkeeper.games.quartermaster.components.countries import MAJORS, TEAM_OF
from turnkeeper.games.quartermaster.components.spaces import LAND, NOWHERE, SEA
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.features import VariantSheet
from turnkeeper.games.quartermaster.heuristic.outlook import Outlook
from turnkeeper.games.quartermaster.heuristic.uses import NO_SPARK, USES, Uses, uses_of
from turnkeeper.games.quartermaster.rules.card_types import Warfare
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND

_THIN_DECK: Final = 8
_KINDS: Final = 10
_BITS: Final = 6  # The cards of each kind are counted in one number, with so many bits for each.


def _ones() -> vec[i64]:
    """What a card adds to that number, by country and slot."""
    ones = vec[i64]([0] * (MAJORS * MOST_SLOTS))
    for uses in USES:
        ones[OWNER_OF[uses.number] * MOST_SLOTS + SLOT_OF[uses.number]] = i64(1) << _BITS * uses.kind
    return ones


_ONE_OF_ITS_KIND: Final = _ones()


def count_kinds(country: i64, cards: bytes) -> i64:
    counted: i64 = 0
    first = country * MOST_SLOTS
    for place in range(i64(len(cards))):
        counted += _ONE_OF_ITS_KIND[first + cards[place]]
    return counted


def _so_many(counted: i64, kind: i64) -> i64:
    return counted >> _BITS * kind & (1 << _BITS) - 1


@final
@mypyc_attr(acyclic=True)
class Holdings:
    """A country's cards, as if it had this hand. `add_cards` finds what they can do, and the rest builds on that."""

    def __init__(self, outlook: Outlook, country: i64, hand: bytes, deck_kinds: i64) -> None:
        self.outlook: Final = outlook
        self.country: Final = country
        self.team: Final[i64] = TEAM_OF[country]
        self._hand: Final = hand
        self._hand_kinds: Final = count_kinds(country, hand)
        self._deck_kinds: Final = deck_kinds
        # The cards that could act on the map in its next turn: by themselves, and after a build or a battle.
        self.openers: Final[list[Uses]] = []
        self.follow_ups: Final[list[Uses]] = []
        self.guarded: i64 = 0  # Where it could save a piece.
        self.scoring: i64 = 0  # Where a piece would score through a Status card.
        self.income: i64 = 0  # From Status cards.
        self.best_points: i64 = 0  # From playing one card.

    def held(self, kind: i64) -> i64:
        return _so_many(self._hand_kinds, kind)

    def left(self, kind: i64) -> i64:
        return _so_many(self._hand_kinds + self._deck_kinds, kind)

    def nearest(self, kind: i64) -> i64:
        if self.held(kind):
            return f.AT_HAND
        return f.IN_DECK if self.left(kind) else f.NONE_LEFT

    def add_cards(self, sheet: VariantSheet) -> None:
        self._add_table(sheet)
        self._add_hand(sheet)
        self._add_deck(sheet)

    def _add_table(self, sheet: VariantSheet) -> None:
        zones = self.outlook.state.zones[self.country]
        sheet.add(f.STATUSES + self.country, count(zones.statuses))
        sheet.add(f.FACE_DOWN + self.country, len(zones.face_down))
        statuses = zones.statuses
        while statuses:
            self._add_to_table(sheet, uses_of(self.country, lowest(statuses)))
            statuses = without_lowest(statuses)
        for place in range(len(zones.face_down)):
            self._add_to_table(sheet, uses_of(self.country, zones.face_down[place]))

    def _add_to_table(self, sheet: VariantSheet, uses: Uses) -> None:
        sheet.shared.add(f.ON_TABLE + uses.number)
        if uses.scores_each_round:
            self.income += self._points_of(uses)
            self.scoring |= uses.scores_in
            return
        if uses.spark != NO_SPARK:
            sheet.add(f.FUEL + self.country, min(self.left(uses.spark), i64(4)))
        if self._liveliness(uses, True):
            sheet.shared.add(f.LIVE_CARD_ON_TABLE + uses.number)

    def _add_hand(self, sheet: VariantSheet) -> None:
        hand, country = self._hand, self.country
        for kind in range(i64(_KINDS)):
            copies = self.held(kind)
            if copies:
                sheet.add(f.KIND_IN_HAND + country * _KINDS + kind, copies)
                if kind <= AIR_POWER:
                    sheet.add(f.FIRST_COPY + country * (AIR_POWER + 1) + kind)
                    sheet.add(f.THIRD_COPY + kind, max(copies - 2, i64(0)))
        for place in range(i64(len(hand))):
            if place == 0 or hand[place] != hand[place - 1]:
                self._add_to_hand(sheet, uses_of(country, hand[place]))

    def _add_to_hand(self, sheet: VariantSheet, uses: Uses) -> None:
        if uses.kind > AIR_POWER:
            sheet.shared.add(f.IN_HAND + uses.number)
        warfare = uses.warfare
        if warfare is not None:
            live = self._add_warfare(sheet, warfare)
        elif uses.scores_each_round:
            sheet.add(f.SCORE_IN_HAND, self._points_of(uses))
            live = 1 if uses.scores_in & self.outlook.openings(self.country) else 0
        elif uses.points is not None:
            live = 0
            self._add_points(sheet, self._points_of(uses))
        else:
            live = self._liveliness(uses, uses.kind not in (STATUS, RESPONSE))
        if live:
            sheet.shared.add(f.LIVE_CARD_IN_HAND + uses.number, live)
            sheet.add(f.LIVE_IN_HAND + uses.kind, live)

    def _points_of(self, uses: Uses) -> i64:
        points = uses.points
        return 0 if points is None else points.value(self.outlook.state, self.country, NOWHERE)

    def _add_points(self, sheet: VariantSheet, points: i64) -> None:
        sheet.add(f.POINTS_IN_HAND, points)
        self.best_points = max(self.best_points, points)

    def _add_warfare(self, sheet: VariantSheet, card: Warfare) -> i64:
        """Discards that a deck cannot cover are points. Returns 1 if the card would do anything."""
        state, country = self.outlook.state, self.country
        if not card.can_be_played(state):
            return 0
        each: i64 = card.discards.value(state, country, NOWHERE)
        discards: i64 = 0
        overflow: i64 = 0
        for place in range(len(card.targets) if each else 0):
            target = card.targets[place]
            if card.condition.value(state, country, lowest(state.board.home(target))):
                beyond = max(each - len(state.zones[target].deck), i64(0))
                discards = each if card.names_one else discards + each
                overflow = max(overflow, beyond) if card.names_one else overflow + beyond
        points: i64 = card.points.value(state, country, NOWHERE)
        sheet.add(f.WARFARE_IN_HAND + country, discards - overflow)
        self._add_points(sheet, points + overflow)
        return 1 if discards or points else 0

    def _liveliness(self, uses: Uses, is_ready: bool) -> i64:
        """How many of the card's parts would do something. What a ready card can do next turn is noted."""
        outlook = self.outlook
        if len(uses.guards):
            guarded = uses.heard_in & outlook.pieces_of(uses.guards)
            if is_ready:
                self.guarded |= guarded
            return 1 if guarded & outlook.reach[1 - self.team] else 0
        if uses.spark != NO_SPARK:
            return self._follow_up(uses, is_ready)
        if not (uses.is_at_will and len(uses.deeds)):
            return 0
        if uses.card.requires is not None and not uses.card.can_be_played(outlook.state):
            return 0
        if is_ready:
            self.openers.append(uses)
        live: i64 = 0
        for deed in uses.deeds:
            live += 1 if outlook.targets(deed) else 0
        return live

    def _follow_up(self, uses: Uses, is_ready: bool) -> i64:
        """For a card that a build, a battle or a flight of the country's own sets off."""
        outlook, spark = self.outlook, uses.spark
        survey = outlook.surveys[self.country]
        if spark == AIR_POWER:
            can_fly = self.held(AIR_POWER) != 0 or outlook.board.air[self.country] != 0
            if is_ready and can_fly:
                self.openers.append(uses)
            return 1 if can_fly and survey.reach & survey.enemies else 0
        if is_ready:
            self.follow_ups.append(uses)
        here = (
            survey.reach & survey.enemies if spark >= LAND_BATTLE else survey.supplied | outlook.openings(self.country)
        )
        return 1 if here & uses.heard_in and self.held(spark) else 0

    def _add_deck(self, sheet: VariantSheet) -> None:
        state, country = self.outlook.state, self.country
        for kind in range(i64(SEA_BATTLE + 1)):
            copies, place = self.left(kind), country * (SEA_BATTLE + 1) + kind
            if copies:
                sheet.add(f.BASICS_LEFT + place, min(copies, i64(3)))
            else:
                sheet.add(f.NO_BASICS_LEFT + place)
        deck: i64 = len(state.zones[country].deck)
        hand: i64 = len(self._hand)
        to_draw = min(max(HAND_SIZE - hand, i64(0)), deck)
        rounds: i64 = LAST_ROUND - state.round
        sheet.add(f.TO_DRAW + country, to_draw)
        sheet.add(f.CARDS_LEFT + country, hand + deck)
        sheet.add(f.CARDS_SHORT, max(rounds - hand - deck, i64(0)))
        sheet.add(f.CARDS_TIGHT + country, max(2 * rounds - hand - deck, i64(0)))
        sheet.add(f.DECK_THIN + country, max(_THIN_DECK - deck + to_draw, i64(0)))
        if deck == to_draw:
            sheet.add(f.DECK_EMPTY + country)
        sheet.add(f.STATUSES_IN_DECK + country, _so_many(self._deck_kinds, STATUS))
        sheet.add(f.WARFARE_IN_DECK + country, _so_many(self._deck_kinds, ECONOMIC_WARFARE))

    def cannot_rebuild(self) -> i64:
        """The country's pieces for which its hand has no Build card."""
        terrain = (0 if self.held(BUILD_ARMY) else LAND) | (0 if self.held(BUILD_NAVY) else SEA)
        return self.outlook.board.pieces[self.country] & terrain
