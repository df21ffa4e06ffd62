"""Plays many games with a policy that uses its cards: `python -m tests.games.quartermaster.soak GAMES [SEED]`.

It cycles through both editions, both prompt modes and every seating, and fails on a crash, a stuck game or, unless
told `--allow-idle`, a card that never took effect.
"""

import argparse
import random
import sys
import traceback
from collections import defaultdict
from itertools import product
from statistics import mean

from tests.games.quartermaster.table import frames_of, reloaded
from tests.support.play import packed
from turnkeeper.engine.bits import lowest, members
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.quartermaster.components.cards import AIR_POWER
from turnkeeper.games.quartermaster.expansions.variants import CARDS
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model import events as kinds
from turnkeeper.games.quartermaster.model.moves import DISCARD, DONE, PASS, REALLOCATE, VERB_OF
from turnkeeper.games.quartermaster.rules.steps.effects import ForbidAirDefense, SupplyThisTurn

LONGEST_GAME = 10_000
CHECK_EVERY = 10  # One game in so many is checked and reloaded at every decision.
SETUPS = [
    make_setup(GAME, expansions, {"prompts": prompts}, players)
    for players, expansions, prompts in product(range(2, 7), ([], ["total_war"]), ("public", "quick"))
]
_LASTING = (SupplyThisTurn, ForbidAirDefense)  # They cause no event.
_RELUCTANCE = {DISCARD: 0.02, REALLOCATE: 0.1, PASS: 0.2, DONE: 0.5}


def eager_move(state, seat, rng):
    moves = state.moves(seat)
    return rng.choices(moves, [_RELUCTANCE.get(VERB_OF[move], 1) for move in moves])[0]


class Report:
    def __init__(self):
        self.faults = []
        self.decisions = defaultdict(list)  # By edition and prompt mode.
        self.largest_state = 0
        self.deepest_stack = 0
        self.idle = set(CARDS)  # The cards that have not yet taken effect.

    def __str__(self):
        return "\n".join(
            [
                *[
                    f"{variant}: {len(counts)} games, {mean(counts):.0f} decisions each (at most {max(counts)})"
                    for variant, counts in sorted(self.decisions.items())
                ],
                f"largest state: {self.largest_state} bytes; deepest stack: {self.deepest_stack} frames",
                f"never took effect: {', '.join(sorted(card.id for card in self.idle)) or 'none'}",
                f"crashed or stuck: {len(self.faults)} games",
                *self.faults[:5],
            ]
        )


def soak(games, seed=0):
    report = Report()
    for number in range(seed, seed + games):
        try:
            _play(number, report)
        except Exception:
            report.faults.append(f"game {number}: {traceback.format_exc()}")
    return report


def _play(number, report):
    setup, rng = SETUPS[number % len(SETUPS)], random.Random(number)
    careful = rng.randrange(CHECK_EVERY) == 0
    state = GAME.create(setup, chance_from(f"soak {number}"))
    decisions = 0
    while state.deciders():
        decisions += 1
        assert decisions < LONGEST_GAME, "the game does not end"
        if careful:
            state.check()
            state = reloaded(state)
        report.largest_state = max(report.largest_state, len(packed(state)))
        report.deepest_stack = max(report.deepest_stack, len(state.stack))
        seat = lowest(state.deciders())
        _apply_and_watch(state, seat, eager_move(state, seat, rng), report.idle)
    state.check()
    assert state.outcome() is not None
    edition = "total_war" if setup.expansions else "base"
    report.decisions[f"{edition}, prompts={setup.options['prompts']}"].append(decisions)


def _apply_and_watch(state, seat, move, idle):
    """Strikes off the idle cards that the move shows to have an effect."""
    doubles = [(card, _without(state, card)) for card in idle if _stands(state, card)]
    doubles = [(card, twin, twin.moves(seat) == state.moves(seat)) for card, twin in doubles]
    before = _lasting_effects(state)
    in_use = {CARDS[frame.card] for frame in state.stack if frame.card >= 0}
    state.events = []
    state.apply(seat, move)
    if not idle:
        return
    idle -= _effective(state.events)
    if _lasting_effects(state) > before:
        in_use |= {CARDS[event.a] for event in state.events if event.kind == kinds.USED}
        idle -= {card for card in in_use if any(isinstance(step, _LASTING) for step in card.effect)}
    for card, twin, same_moves in doubles:
        if same_moves:
            twin.events = []
            twin.apply(seat, move)
        if not same_moves or (repr(twin.events), frames_of(twin)) != (repr(state.events), frames_of(state)):
            idle.discard(card)


def _stands(state, card):
    return card.standing and state.zones[card.owner].statuses >> card.slot & 1


def _without(state, card):
    """A standing effect has taken effect when the game would have gone otherwise without it."""
    twin = state.copy()
    twin.zones[card.owner].statuses &= ~(1 << card.slot)
    twin.update_standing()
    twin.offered = None
    return twin


def _lasting_effects(state):
    return state.no_air_defense + sum(len(members(spaces)) for spaces in state.board.supplied_this_turn)


def _effective(events):
    """The cards that caused something other than an answer or the payment of their own cost."""
    found = set()
    for event in events:
        if event.kind == kinds.MOVED_OPENLY and CARDS[event.a].kind == AIR_POWER and event.c == kinds.PILE:
            found.add(CARDS[event.a])
        elif event.cause >= 0 and event.kind not in (kinds.PASSED, kinds.USED) and not _is_payment(event):
            found.add(CARDS[event.cause])
    return found


def _is_payment(event):
    card = CARDS[event.cause]
    if event.kind == kinds.TARGETED:
        return not card.triggers  # The discards themselves are yet to come.
    discards = event.kind in (kinds.MOVED_OPENLY, kinds.MOVED_SECRETLY) and event.c == kinds.PILE
    gives_up = event.kind in (kinds.REMOVED, kinds.AIR_FORCE_REMOVED) and event.b == kinds.BY_GIVING_UP
    lacks = event.kind == kinds.SCORED and event.b == kinds.FOR_EMPTY_DECK
    return event.actor == card.owner and (discards or gives_up or lacks or event.kind == kinds.PAID_UNSEEN)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--allow-idle", action="store_true")
    options = parser.parse_args()
    report = soak(options.games, options.seed)
    print(report)
    sys.exit(bool(report.faults or (report.idle and not options.allow_idle)))


if __name__ == "__main__":
    main()
