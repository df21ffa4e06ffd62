"""The no-leak property: change only what a viewer cannot know, and nothing that reaches the viewer may change.

`python -m tests.secrecy.no_leak GAMES [VARIANT...]` checks every viewer at every decision of so many matches.
"""

import random
import sys
from collections import Counter

from tests.support.play import SETUPS, decisions, packed
from tests.support.replies import reloaded, step_of
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import Refusal
from turnkeeper.engine.events import SPECTATOR
from turnkeeper.engine.setups import viewer_id
from turnkeeper.matches.match import Match


class Leak(AssertionError):
    pass


def check_matches(setup, seeds, visits=float("inf")):
    """Checks each viewer at the first `visits` decisions of each kind and at a few more. Counts checks by kind."""
    checked = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        probes = ["pass", "done", "nonsense"]
        for match, seat, move_id in decisions(setup, seed):
            kind = match.state.decision_kind(seat)
            probes.append(move_id)
            if checked[kind] < visits or rng.random() < 0.05:
                checked[kind] += 1
                for viewer in [*range(len(setup.seats)), SPECTATOR]:
                    real = reloaded(match)
                    other = _other_world(real, viewer, rng)
                    checked["worlds that differ"] += packed(other.state) != packed(real.state)
                    _compare_standing(real, other, viewer, rng.choice(["en", "ja"]))
                    if viewer != SPECTATOR:
                        _compare_errors(real, other, viewer, [move_id, *rng.sample(probes, 3)])
                    _compare_next_step(real, other, viewer, seat, move_id)
    return checked


def _other_world(match, viewer, rng):
    state = match.state.lookalike(viewer, chance_from(str(rng.random())))
    state.check()
    return Match(state, match.deal, [*match.moves_made], [*match.chains], match.ticks)


def _require_same(what, match, viewer, real, other):
    if real != other:
        where = f"{viewer_id(match.setup, viewer)} after {match.number()} moves"
        raise Leak(f"LEAK in {what}, for {where}:\n{real}\n--- differs from ---\n{other}")


def _compare_standing(real, other, viewer, language):
    one, two = (step_of(match, viewer_id(real.setup, viewer), language=language) for match in (real, other))
    _require_same("the update", real, viewer, one.updates[0].SerializeToString(), two.updates[0].SerializeToString())
    if not real.state.is_discreet():  # The host, which alone gets these, may know of a quick prompt.
        _require_same("the state's length", real, viewer, len(one.state), len(two.state))
        _require_same("waiting_for", real, viewer, one.waiting_for, two.waiting_for)


def _compare_errors(real, other, seat, move_ids):
    """Also in pairs: the refusal of a second move must not show what the first one turned up."""
    own = [real.state.move_id(move) for move in real.state.moves(seat)[:2]] if real.deciders() >> seat & 1 else []
    for moves in [[move_id] for move_id in move_ids] + [[first, move_ids[0]] for first in own]:
        _require_same(f"the answer to {moves}", real, seat, _answer(real, seat, moves), _answer(other, seat, moves))


def _answer(match, seat, moves):
    try:
        reloaded(match).act(match.setup.seats[seat].id, moves)
    except Refusal as refusal:
        return refusal.reason, str(refusal)
    return "accepted"


def _compare_next_step(real, other, viewer, seat, move_id):
    """Unless the viewer has learned something, the other world has a move that looks the very same."""
    seat_id = real.setup.seats[seat].id
    if real.state.is_discreet() and viewer != seat:
        return  # The viewer does not know which question is open, so the other world may stand at another.
    real.act(seat_id, [move_id])
    if real.state.learners >> viewer & 1:
        return
    seen = _seen(real, viewer)
    legal = [other.state.move_id(move) for move in other.state.moves(seat)]
    looks = []
    for candidate in [move_id] if viewer == seat else sorted(legal, key=lambda legal_id: legal_id != move_id):
        after = reloaded(other)
        after.act(seat_id, [candidate])
        looks.append(_seen(after, viewer))
        if looks[-1] == seen:
            return
    _require_same(f"the step after {move_id}", real, viewer, seen, looks[0])


def _seen(match, viewer):
    update = step_of(match, viewer_id(match.setup, viewer)).updates[0]
    update.outcome.ClearField("digest")  # It covers secret moves too, but is keyed by the seed.
    if update.HasField("decision"):
        update.decision.default_move = ""  # A blind choice follows from each world's own key.
    return update


if __name__ == "__main__":
    for name in sys.argv[2:] or SETUPS:
        print(name, dict(check_matches(SETUPS[name], range(int(sys.argv[1])))), flush=True)
