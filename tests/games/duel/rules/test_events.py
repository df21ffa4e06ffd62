"""A screen that applies only the events stays in step with the state."""

import random
from collections import Counter

import pytest

from tests.games.duel.table import YOU, Table
from tests.support.duel import update, written
from turnkeeper.engine.bits import lowest, only
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components.board import STARTING_COINS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.game import GAME
from turnkeeper.games.duel.model import events


class Screen:
    def __init__(self):
        self.coins = [STARTING_COINS, STARTING_COINS]
        self.cards = [Counter(), Counter()]
        self.pawn = 0
        self.on_astarte = [0, 0]
        self.on_enki = 0
        self.extra_turn = False

    def show(self, event):
        actor, a, b = event.actor, event.a, event.b
        match event.kind:
            case events.COINS_GAINED:
                self.coins[actor] += a
            case events.COINS_LOST | events.COINS_PAID:
                self.coins[actor] -= a - b
                self.on_astarte[actor] -= b
            case events.ASTARTE_COINS_GAINED:
                self.on_astarte[actor] += a
            case events.ENKI_TOKENS_DRAWN:
                self.on_enki = a
            case events.PROGRESS_GAINED | events.PROGRESS_RETURNED:
                self.on_enki &= ~only(a)
            case events.WONDER_BUILT:
                self.extra_turn |= WONDERS[a].play_again
            case events.EXTRA_TURN_GRANTED:
                self.extra_turn = True
            case events.TURN_BEGAN:
                assert a == self.extra_turn
                self.extra_turn = False
            case events.EXTRA_TURN_LOST | events.MATCH_ENDED:
                self.extra_turn = False
            case events.PAWN_MOVED:
                assert a == self.pawn
                self.pawn = b
            case events.CARD_BUILT:
                self.cards[actor][a] += 1
            case events.CARD_DESTROYED:
                self.cards[1 - actor][a] -= 1
            case events.CARD_STOLEN:
                self.hand_over(a, actor)
            case events.CARDS_SWAPPED:
                self.hand_over(a, actor)
                self.hand_over(b, 1 - actor)

    def hand_over(self, card, seat):
        self.cards[1 - seat][card] -= 1
        self.cards[seat][card] += 1


@pytest.mark.parametrize("expansions", [[], ["agora"], ["pantheon"], ["agora", "pantheon"]])
def test_events_account_for_every_coin_card_extra_turn_and_step_of_the_pawn(expansions):
    rng = random.Random(1)
    for match in range(40):
        state, screen = GAME.create(make_setup(GAME, expansions), chance_from(str(match))), Screen()
        while state.deciders():
            seat = lowest(state.deciders())
            state.events = []
            state.apply(seat, rng.choice(state.moves(seat)))
            for event in state.events:
                assert not event.secret or (event.actor != NONE and event.witnesses == 1 << event.actor)
                screen.show(event)
            assert (screen.coins, screen.pawn) == ([city.coins for city in state.cities], state.pawn)
            assert screen.cards == [Counter(city.cards) for city in state.cities]
            assert screen.on_astarte == [city.reserve for city in state.cities]
            assert screen.on_enki == (pantheon_of(state).enki_tokens if "pantheon" in expansions else 0)
            assert screen.extra_turn == state.extra_turn
        assert state.events[-1].kind == events.MATCH_ENDED


def test_an_ability_that_grants_an_extra_turn_is_named():
    table = Table(offer="altar", you="pyramids theology", coins=(20, 7)).play("wonder:pyramids:altar")
    assert ("extra_turn_granted", YOU, "theology") in table.story
    table = Table("agora", offer="conspirator").decree("conspirator_replay", 1, YOU).play("build:conspirator")
    assert ("extra_turn_granted", YOU, "conspirator_replay") in table.story


def test_an_extra_turn_that_the_end_of_the_age_takes_away_is_told():
    table = Table(slots={0: "altar"}, you="sphinx", coins=(20, 7)).play("wonder:sphinx:altar")
    assert ("extra_turn_lost", YOU, "") in table.story


def test_an_import_that_plays_on_reports_what_happened():
    frames = [{"kind": "take_half_coins", "cause": "conspiracy:blackmail"}]
    told = [event.text for event in update(written("agora", age=1, frames=frames), "spectator").events]
    assert told == ["Second player loses 4 coins.", "First player gains 4 coins.", "Second player begins a turn."]
    assert not update(written("agora", age=1), "spectator").events
