"""Every variant of every game, and seeded random play in process and through a client."""

import random
from itertools import combinations, product

from librt.strings import BytesWriter

from turnkeeper.engine.bits import members
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.matches.match import create_match
from turnkeeper_client import action, deciding

FAIR_SEED = "a seed that is long enough not to be guessed"


def name_of(setup):
    return "-".join([setup.game.id, *setup.expansions, *setup.stated_options.values(), str(len(setup.seats))])


def _setups():
    for game in map(find_game, GAME_IDS):
        sizes = range(len(game.expansions) + 1)
        mixes = [mix for size in sizes for mix in combinations(game.expansions, size)]
        options = {name: values for name, values in game.options.items() if name not in game.added_options}
        for expansions, values, players in product(mixes, product(*options.values()), sorted(game.seatings)):
            yield make_setup(game, expansions, dict(zip(options, values, strict=True)), players)


# Every mix of expansions, options and player count; and of those, the ones with a seat for each side or country.
SETUPS = {name_of(setup): setup for setup in _setups()}
VARIANTS = {name: setup for name, setup in SETUPS.items() if len(setup.seats) == max(setup.game.seatings)}


def choose(move_ids, rng):
    """An index. Each verb is as likely as another, but discards are rare, so that games have something in them."""
    verbs = [move_id.partition(":")[0] for move_id in move_ids]
    weights = [(0.1 if verb == "discard" else 1) / verbs.count(verb) for verb in verbs]
    return rng.choices(range(len(verbs)), weights)[0]


def random_move(state, rng):
    seat = rng.choice(members(state.deciders()))
    moves = state.moves(seat)
    return seat, moves[choose([state.move_id(move) for move in moves], rng)]


def decisions(setup, seed):
    """Plays a match, and yields it before each move with that move's seat and id."""
    rng = random.Random(f"{name_of(setup)} {seed}")
    match = create_match(setup, f"{FAIR_SEED} {seed}", [])
    while match.outcome() is None:
        seat, move = random_move(match.state, rng)
        move_id = match.state.move_id(move)
        yield match, seat, move_id
        match.act(setup.seats[seat].id, [move_id])


def packed(state):
    out = BytesWriter()
    state.pack(out)
    return out.getvalue()


def random_action(step, rng):
    update = deciding(step)
    move_ids = [move.id for move in update.decision.moves]
    return action(update.viewer, move_ids[choose(move_ids, rng)], update.decision.decision_id)


def play_through(clients, setup, seed=0, audience=None, actions=None):
    """Plays a match, or so many actions, sending each to the next client in turn. Gives the steps and the record."""
    rng = random.Random(seed)
    created = clients[0].create_match(setup, f"{FAIR_SEED} {seed}", audience=audience)
    steps, record = [created.step], created.record
    while steps[-1].waiting_for and len(record.actions) != actions:
        record.actions.append(random_action(steps[-1], rng))
        steps.append(clients[len(steps) % len(clients)].apply(steps[-1].state, record.actions[-1], audience))
    record.digest = steps[-1].outcome.digest
    return steps, record
