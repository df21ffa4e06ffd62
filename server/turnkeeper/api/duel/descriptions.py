"""Describes a component: its printed facts, its effects, and all of that in words."""

from typing import Final

from turnkeeper.api.duel.facts import resource_counts
from turnkeeper.games.duel.components.basics import COLOUR_IDS, EXPANSION_IDS, NONE, RESOURCE_IDS, SYMBOL_IDS, Effects
from turnkeeper.games.duel.model import frames
from turnkeeper.games.duel.texts.wording import Facts, Language
from turnkeeper.v1 import duel_pb2 as pb

# The type of effect that each kind of frame is.
_EFFECT_TYPES: Final = {
    frames.PROGRESS_BOX: "progress_from_box",
    frames.DESTROY_CARD: "discard_opponent_card",
    frames.BUILD_DISCARDED: "build_from_discard",
    frames.STEAL_CARD: "take_opponent_card",
    frames.STEAL_WONDER: "take_unbuilt_wonder",
    frames.POLITICIAN: "senate_actions",
    frames.CONSPIRATOR: "place_influence_or_conspire",
    frames.PLACE_INFLUENCE: "place_influence",
    frames.MOVE_INFLUENCE: "move_influence",
    frames.REMOVE_INFLUENCE: "remove_influence",
    frames.KEEP_CONSPIRACY: "conspire",
    frames.TRIGGER_UNPREPARED: "trigger_unprepared_conspiracy",
    frames.TAKE_HALF_COINS: "take_half_coins",
    frames.EMBEZZLE: "coins_per_own_cube",
    frames.ADVANCE: "shields",
    frames.LOCK_PROGRESS: "lock_progress_token",
    frames.BUILD_BACK_ROW: "build_from_top_row",
    frames.BUILD_REMOVED: "build_from_removed_cards",
    frames.DISCARD_ACCESSIBLE: "discard_accessible_card",
    frames.SWAP_CARDS: "swap_card",
    frames.MOVE_DECREE: "move_decree",
    frames.DESTROY_WONDER: "destroy_built_wonder",
    frames.PROGRESS_ENKI: "progress_from_enki",
    frames.PLACE_SNAKE: "place_snake",
    frames.DISCARD_ANY: "discard_any_structure_card",
    frames.UNBUILD_WONDER: "unbuild_wonder",
    frames.WONDER_FROM_DISCARD: "build_wonder_with_discard",
    frames.PLACE_MINERVA: "place_minerva",
    frames.DISCARD_MILITARY_TOKEN: "discard_military_token",
    frames.APPLY_MILITARY_TOKEN: "apply_military_token",
    frames.GATE_DIVINITY: "activate_from_top_cards",
    frames.THEATER_DECK: "activate_from_mythology_deck",
}
_TARGETS: Final = {frames.STEAL_CARD: "brown grey", frames.SWAP_CARDS: "blue green"}
_AMOUNTS: Final = {frames.EMBEZZLE: 1, frames.PROGRESS_ENKI: 2}
# The facts that get a sentence each, in order.
_BEFORE_EFFECTS: Final = ("produces_one_of", "fixed_price", "coins", "shields", "discount")
_AFTER_EFFECTS: Final = ("play_again", "science", "points", "chain_from", "chain_to")


def effect(effect_type: str, amount: int = 0, targets: str = "", optional: bool = False) -> pb.DuelEffect:
    return pb.DuelEffect(type=effect_type, amount=amount, targets=targets.split(), optional=optional)


def steps(effects: Effects) -> list[pb.DuelEffect]:
    """The effects of a component that are frames."""
    found: list[pb.DuelEffect] = []
    for kind, arg in effects:
        if kind != frames.REVEAL:
            amount = arg if kind in (frames.PROGRESS_BOX, frames.ADVANCE) else _AMOUNTS.get(kind, 0)
            targets = COLOUR_IDS[arg] if kind == frames.DESTROY_CARD else _TARGETS.get(kind, "")
            optional = kind in (frames.MOVE_INFLUENCE, frames.TRIGGER_UNPREPARED)
            optional |= kind == frames.DISCARD_ACCESSIBLE and arg == 1
            found.append(effect(_EFFECT_TYPES[kind], amount, targets, optional))
        if kind == frames.EMBEZZLE:
            found.append(effect("opponent_loses_coins_per_their_cube", 1))
    return found


def symbol_id(symbol: int) -> str:
    return "" if symbol == NONE else SYMBOL_IDS[symbol]


def resource_ids(tally: int) -> list[str]:
    return list(resource_counts(tally))


def component(texts: Language, kind: str, component_id: str, expansion: int, facts: Facts) -> pb.DuelComponent:
    """`facts` are fields of the message; those that are empty are left out."""
    facts = {"count": 1} | {fact: value for fact, value in facts.items() if value}
    return pb.DuelComponent(
        id=component_id,
        name=texts.name(kind, component_id),
        description=texts.join("sentence", _sentences(texts, facts)),
        expansion=EXPANSION_IDS[expansion.bit_length() - 1] if expansion else "",
        **facts,
    )


def _sentences(texts: Language, facts: Facts) -> list[str]:
    produces = facts.get("produces", {})
    found = [texts.say("fact", "produces", {"resource": each, "number": produces[each]}) for each in produces]
    for each in facts.get("on_draft", []):
        found.append(texts.say("fact", "on_draft", {"effect": _effect_sentence(texts, each, facts)}))
    built = [texts.say("fact", fact, facts) for fact in _BEFORE_EFFECTS if fact in facts]
    built += [_effect_sentence(texts, each, facts) for each in facts.get("effects", [])]
    if "on_draft" in facts:
        built[0] = texts.say("fact", "on_build", {"effect": built[0]})
    return found + built + [texts.say("fact", fact, facts) for fact in _AFTER_EFFECTS if fact in facts]


def _effect_sentence(texts: Language, each: pb.DuelEffect, facts: Facts) -> str:
    words: Facts = dict.fromkeys(("number", "coins", "points", "shields", "units"), each.amount)
    words["colours"] = [target for target in each.targets if target in COLOUR_IDS]
    words["resources"] = [target for target in each.targets if target in RESOURCE_IDS]
    words |= {"optional": each.optional, "mythology": facts.get("mythology")}
    return texts.say("effect", each.type, {word: value for word, value in words.items() if value})
