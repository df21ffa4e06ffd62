"""Describes a component: its printed facts, its effects, and all of that in words."""

from collections.abc import Sequence
from typing import Final

from turnkeeper.api.duel.facts import ids_in, resource_counts
from turnkeeper.engine.bits import only
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import EMBEZZLED_PER_CUBE
from turnkeeper.games.duel.components.effects import Effects
from turnkeeper.games.duel.components.numbers import EXPANSION_IDS, NONE, Colour, Expansions
from turnkeeper.games.duel.components.pantheon import ENKI_TOKENS
from turnkeeper.games.duel.components.symbols import (
    COLOUR_IDS,
    RESOURCE_IDS,
    STEALABLE_COLOURS,
    SWAPPABLE_COLOURS,
    SYMBOL_IDS,
    WONDER,
)
from turnkeeper.games.duel.components.tallies import Tally
from turnkeeper.games.duel.texts.wording import Facts, Wording
from turnkeeper.v1 import duel_pb2 as pb

# The type of effect that each kind of frame is.
_EFFECT_TYPES: Final = {
    kinds.PROGRESS_BOX: "progress_from_box",
    kinds.DESTROY_CARD: "discard_opponent_card",
    kinds.BUILD_DISCARDED: "build_from_discard",
    kinds.STEAL_CARD: "take_opponent_card",
    kinds.STEAL_WONDER: "take_unbuilt_wonder",
    kinds.POLITICIAN: "senate_actions",
    kinds.CONSPIRATOR: "place_influence_or_conspire",
    kinds.PLACE_INFLUENCE: "place_influence",
    kinds.MOVE_INFLUENCE: "move_influence",
    kinds.REMOVE_INFLUENCE: "remove_influence",
    kinds.KEEP_CONSPIRACY: "conspire",
    kinds.TRIGGER_UNPREPARED: "trigger_unprepared_conspiracy",
    kinds.TAKE_HALF_COINS: "take_half_coins",
    kinds.EMBEZZLE: "coins_per_own_cube",
    kinds.ADVANCE: "shields",
    kinds.LOCK_PROGRESS: "lock_progress_token",
    kinds.BUILD_BACK_ROW: "build_from_top_row",
    kinds.BUILD_REMOVED: "build_from_removed_cards",
    kinds.DISCARD_ACCESSIBLE: "discard_accessible_card",
    kinds.SWAP_CARDS: "swap_card",
    kinds.MOVE_DECREE: "move_decree",
    kinds.DESTROY_WONDER: "destroy_built_wonder",
    kinds.PROGRESS_ENKI: "progress_from_enki",
    kinds.PLACE_SNAKE: "place_snake",
    kinds.DISCARD_ANY: "discard_any_structure_card",
    kinds.UNBUILD_WONDER: "unbuild_wonder",
    kinds.WONDER_FROM_DISCARD: "build_wonder_with_discard",
    kinds.PLACE_MINERVA: "place_minerva",
    kinds.DISCARD_MILITARY_TOKEN: "discard_military_token",
    kinds.APPLY_MILITARY_TOKEN: "apply_military_token",
    kinds.GATE_DIVINITY: "activate_from_top_cards",
    kinds.THEATER_DECK: "activate_from_mythology_deck",
}
_TARGETS: Final = {kinds.STEAL_CARD: STEALABLE_COLOURS, kinds.SWAP_CARDS: SWAPPABLE_COLOURS}
_AMOUNTS: Final = {kinds.EMBEZZLE: EMBEZZLED_PER_CUBE, kinds.PROGRESS_ENKI: ENKI_TOKENS}
# The facts that get a sentence each, in order.
_BEFORE_EFFECTS: Final = ("produces_one_of", "fixed_price", "coins", "shields", "discount")
_AFTER_EFFECTS: Final = ("play_again", "science", "points", "chain_from", "chain_to")


def effect(effect_type: str, amount: int = 0, targets: Sequence[str] = (), optional: bool = False) -> pb.DuelEffect:
    return pb.DuelEffect(type=effect_type, amount=amount, targets=targets, optional=optional)


def steps(effects: Effects) -> list[pb.DuelEffect]:
    """The effects of a component that are frames."""
    found: list[pb.DuelEffect] = []
    for each in effects:
        amount = each.tokens or each.shields or _AMOUNTS.get(each.kind, 0)
        colours = _TARGETS.get(each.kind, 0) if each.colour == NONE else only(each.colour)
        if each.kind != kinds.REVEAL:
            found.append(effect(_EFFECT_TYPES[each.kind], amount, ids_in(colours, COLOUR_IDS), each.optional))
        if each.kind == kinds.EMBEZZLE:
            found.append(effect("opponent_loses_coins_per_their_cube", amount))
    return found


def target(colour: Colour) -> list[str]:
    return ["wonder" if colour == WONDER else COLOUR_IDS[colour]]


def symbol_id(symbol: int) -> str:
    return "" if symbol == NONE else SYMBOL_IDS[symbol]


def resource_ids(tally: Tally) -> list[str]:
    return list(resource_counts(tally))


def component(wording: Wording, kind: str, component_id: str, expansion: Expansions, facts: Facts) -> pb.DuelComponent:
    """`facts` are fields of the message; those that are empty are left out."""
    facts = {"count": 1} | {fact: value for fact, value in facts.items() if value}
    return pb.DuelComponent(
        id=component_id,
        name=wording.name(kind, component_id),
        description=wording.join("sentence", _sentences(wording, facts)),
        expansion=ids_in(expansion, EXPANSION_IDS)[-1] if expansion else "",
        **facts,
    )


def _sentences(wording: Wording, facts: Facts) -> list[str]:
    produces = facts.get("produces", {})
    found = [wording.say("fact", "produces", {"resource": each, "number": produces[each]}) for each in produces]
    for each in facts.get("on_draft", []):
        found.append(wording.say("fact", "on_draft", {"effect": _effect_sentence(wording, each, facts)}))
    built = [wording.say("fact", fact, facts) for fact in _BEFORE_EFFECTS if fact in facts]
    built += [_effect_sentence(wording, each, facts) for each in facts.get("effects", [])]
    if "on_draft" in facts and built:
        built[0] = wording.say("fact", "on_build", {"effect": built[0]})
    return found + built + [wording.say("fact", fact, facts) for fact in _AFTER_EFFECTS if fact in facts]


def _effect_sentence(wording: Wording, each: pb.DuelEffect, facts: Facts) -> str:
    words: Facts = dict.fromkeys(("number", "coins", "points", "shields", "units"), each.amount)
    words["colours"] = [target for target in each.targets if target in COLOUR_IDS]
    words["resources"] = [target for target in each.targets if target in RESOURCE_IDS]
    words |= {"optional": each.optional, "mythology": facts.get("mythology")}
    return wording.say("effect", each.type, {word: value for word, value in words.items() if value})
