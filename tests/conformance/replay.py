"""Replays a recorded game of Duel, and raises Mismatch at the first thing that the engine does differently."""

from turnkeeper.engine.bits import count, lowest, members
from turnkeeper.engine.chance import ScriptedChance
from turnkeeper.engine.outcome import NO_TEAM
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.numbers import AGORA, NONE, PANTHEON, SEAT_IDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import PURPLE
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.game import GAME
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.rules.turn import move_price


class Mismatch(Exception):
    pass


def expect(where, recorded, found):
    if recorded == found:
        return
    if isinstance(recorded, dict) and isinstance(found, dict):
        for key in sorted(recorded.keys() | found.keys()):
            expect(f"{where}: {key}", recorded.get(key, "nothing"), found.get(key, "nothing"))
    raise Mismatch(f"{where}: the record has {recorded}, the engine {found}")


def numbers(ids, names):
    unknown = [name for name in names if name not in ids]
    if unknown:
        raise Mismatch(f"the record names {unknown[0]!r}, which is no such component")
    return [ids.index(name) for name in names]


def scripted(deal):
    """The chance that gives a record's deal."""
    chance = ScriptedChance()
    chance.script("progress tokens", numbers(PROGRESS_IDS, deal["progress_board"] + deal["progress_box"]))
    chance.script("wonders", numbers(WONDER_IDS, deal["wonders"][0] + deal["wonders"][1]))
    decks = [numbers(CARD_IDS, deck) for deck in deal["ages"]]
    chance.script("ageless cards", [card for deck in decks for card in deck if not CARDS[card].age])
    chance.script("purple cards", [card for card in decks[-1] if CARDS[card].colour == PURPLE])
    for removed, deck in zip(deal["removed"], decks, strict=True):
        chance.script("age cards", numbers(CARD_IDS, removed))
        chance.script("deck", deck)
    if "decrees" in deal:
        chance.script("decrees", numbers(DECREE_IDS, deal["decrees"]))
        chance.script("conspiracies", numbers(CONSPIRACY_IDS, deal["conspiracies"]))
    if "divinity_decks" in deal:
        divinities = [name for deck in deal["divinity_decks"].values() for name in deck]
        chance.script("divinities", numbers(DIVINITY_IDS, divinities))
        for tokens in (deal["mythology_tokens"], deal["offering_tokens"]):
            chance.script("tokens", numbers(TOKEN_IDS, [tokens[slot] for slot in sorted(tokens, key=int)]))
    return chance


def choice_of(move):
    """A move as the records write it."""
    verb = moves.verb_of(move)
    word, first, second = verb.word, verb.firsts[moves.first_of(move)], verb.seconds[moves.second_of(move)]
    if verb.on_slot or verb is moves.WONDER_FROM_DISCARD:
        first, second = second, first
    elif verb is moves.START:
        first = str(SEAT_IDS.index(first))
    elif verb is moves.MOVE_DECREE:
        word = "move"
    elif verb in (moves.DISCARD_TOKEN, moves.APPLY_TOKEN):
        word = "token"
    second = second.removeprefix("other_on_").removesuffix("_on_top").replace("+", " ")
    return " ".join(part for part in (word, first, second) if part)


def snapshot(state):
    cities = state.cities
    seen = {
        "age": state.age,
        "coins": [city.coins for city in cities],
        "pawn": state.pawn,
        "military_tokens": [MILITARY_TOKEN_POSITIONS[token] for token in members(state.military_tokens)],
        "cards": [len(city.cards) for city in cities],
        "wonders": [count(city.built) for city in cities],
        "progress": [count(city.progress) for city in cities],
        "science": [city.symbols for city in cities],
        "discard": len(state.discard),
    }
    if state.variant.includes(AGORA):
        agora = agora_of(state)
        seen["senate"] = [[agora.cubes_in(seat, chamber) for chamber in range(CHAMBERS)] for seat in (0, 1)]
        seen["hidden_decrees"] = count(agora.face_down)
        seen["conspiracies"] = [len(hand) for hand in agora.hands]
    if state.variant.includes(PANTHEON):
        pantheon = pantheon_of(state)
        seen["astarte"] = sum(city.reserve for city in cities)
        seen["minerva"] = None if pantheon.minerva == NONE else pantheon.minerva
        seen["offerings"] = [count(offerings) for offerings in pantheon.offerings]
    return seen


def names(ids, items):
    return sorted(ids[item] for item in items)


def holdings(state):
    held = {
        "cards": [names(CARD_IDS, city.cards) for city in state.cities],
        "wonders": [names(WONDER_IDS, members(city.built)) for city in state.cities],
        "progress": [names(PROGRESS_IDS, members(city.progress)) for city in state.cities],
        "discard": names(CARD_IDS, state.discard),
    }
    if state.variant.includes(PANTHEON):
        held["divinities"] = [names(DIVINITY_IDS, members(mask)) for mask in pantheon_of(state).activated]
    return held


def result(state):
    outcome = state.outcome()
    first, second = state.scores()
    score = {name: [points, second.categories[name]] for name, points in first.categories.items()}
    return {
        "winner": None if outcome.team == NO_TEAM else outcome.team,
        "victory": outcome.reason,
        "score": score | {"total": [first.total, second.total]} if outcome.reason == "civilian" else None,
    }


def play_step(state, step, where):
    if not state.deciders():
        raise Mismatch(f"{where}: the record goes on, but the engine's game is over")
    seat = lowest(state.deciders())
    expect(f"{where}: player", step["player"], seat)
    expect(f"{where}: kind", step["kind"], state.decision_kind(seat))
    offered = state.moves(seat)
    legal = {choice_of(move): move for move in offered}
    if len(legal) < len(offered):
        raise Mismatch(f"{where}: the engine offers a move twice")
    prices = {choice: total(move_price(state, seat, move)) for choice, move in legal.items()}
    expect(f"{where}: legal", step["legal"], prices)
    if step["choice"] not in legal:
        raise Mismatch(f"{where}: the choice {step['choice']!r} is not legal")
    if "draw" in step:
        state.chance.script("box tokens", numbers(PROGRESS_IDS, step["draw"]))
    state.apply(seat, legal[step["choice"]])
    if state.chance.scripts.get("box tokens"):
        raise Mismatch(f"{where}: the record draws from the box, the engine does not")
    while state.deciders() and state.moves(lowest(state.deciders())) == [moves.PASS]:  # Records leave these out.
        state.apply(lowest(state.deciders()), moves.PASS)
    expect(f"{where}: after", step["after"], snapshot(state))


def replay(game, at_each_decision=None):
    """Replays a parsed record. `at_each_decision` may swap the state for another, such as a reloaded one."""
    expect("deal: first_player", game["deal"]["first_player"], 0)
    state = GAME.create(make_setup(GAME, game["expansions"]), scripted(game["deal"]))
    for number, step in enumerate(game["steps"], start=1):
        if at_each_decision:
            state = at_each_decision(state)
        play_step(state, step, f"step {number}")
    if state.deciders():
        raise Mismatch("the record ends, but the engine's game goes on")
    expect("final", game["final"], holdings(state))
    expect("result", game["result"], result(state))
