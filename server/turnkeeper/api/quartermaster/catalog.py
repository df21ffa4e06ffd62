"""Builds the QuartermasterCatalog."""

import tomllib
from importlib.resources import files

from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, ARMY, NAVY, country_id, space_ids
from turnkeeper.engine.bits import has, members
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, KIND_IDS
from turnkeeper.games.quartermaster.components.countries import (
    AIR_FORCES,
    ARMIES,
    CONTROLLER_OF,
    COUNTRY_IDS,
    HOMES,
    NAVIES,
    NO_COUNTRY,
    TEAM_IDS,
    TEAM_OF,
    is_major,
)
from turnkeeper.games.quartermaster.components.spaces import BORDERS, LAND, SEA, SPACE_IDS, STARS, STRAITS
from turnkeeper.games.quartermaster.model.expansion import Variant
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS, OPENING, OVER, STEP_IDS, TURN_STEPS, Moment
from turnkeeper.games.quartermaster.model.specs import When
from turnkeeper.games.quartermaster.rules.steps.regions import ANYWHERE, Fixed
from turnkeeper.games.quartermaster.rules.steps.triggers import OnBoard, OnCard
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, WINNING_LEAD
from turnkeeper.games.quartermaster.texts.wording import Wording
from turnkeeper.v1 import quartermaster_pb2 as pb


def catalog(variant: Variant, wording: Wording) -> pb.QuartermasterCatalog:
    message = pb.QuartermasterCatalog(rounds=LAST_ROUND, winning_lead=WINNING_LEAD)
    _add_map(message, wording)
    for country in range(variant.country_count):
        message.countries.add(
            id=COUNTRY_IDS[country],
            name=wording.text("country", COUNTRY_IDS[country]),
            team=TEAM_IDS[TEAM_OF[country]],
            home=SPACE_IDS[HOMES[country]],
            armies=ARMIES[country],
            navies=NAVIES[country],
            air_forces=AIR_FORCES[country] if variant.has_air_forces else 0,
            controller=country_id(NO_COUNTRY if is_major(country) else CONTROLLER_OF[country]),
        )
    for card in sorted(variant.cards, key=lambda card: card.owner):
        copies = variant.decks[card.owner].count(card.slot)
        if copies:
            message.cards.add(
                id=card.id,
                name=wording.card_name(card.number),
                country=COUNTRY_IDS[card.owner],
                type=KIND_IDS[card.kind],
                description=wording.card_description(card.number),
                copies=copies,
                triggers=[
                    _trigger(variant, when, moment)
                    for when in card.triggers
                    for moment in when.moments
                    if variant.has_step(moment)
                ],
                replaces_play=card.replaces_play,
                automatic=card.automatic,
                reacts=bool(card.triggers) and not card.replaces_play and not card.automatic,
            )
    _add_terms(message, variant, wording)
    return message


def _trigger(variant: Variant, when: When, moment: Moment) -> pb.QuartermasterTrigger:
    trigger = pb.QuartermasterTrigger(
        id=MOMENT_IDS[moment], countries=[COUNTRY_IDS[each] for each in when.countries if variant.has_country(each)]
    )
    if isinstance(when, OnBoard):
        trigger.terrain = {LAND: "land", SEA: "sea"}.get(when.terrain, "")
        if isinstance(when.where, Fixed) and when.where is not ANYWHERE:
            trigger.spaces.extend(space_ids(when.where.mask))
    elif isinstance(when, OnCard) and when.kind != ANY_KIND:
        trigger.card_type = KIND_IDS[when.kind]
    return trigger


def _add_map(message: pb.QuartermasterCatalog, wording: Wording) -> None:
    layout = tomllib.loads(files("turnkeeper.api.quartermaster").joinpath("layout.toml").read_text(encoding="utf-8"))
    wrapping = [set(pair) for pair in layout["wrapping"]]
    message.aspect_ratio = layout["aspect_ratio"]
    for space, name in enumerate(SPACE_IDS):
        x, y = layout["centres"][name]
        terrain = "land" if has(LAND, space) else "sea"
        message.spaces.add(
            id=name, name=wording.text("space", name), terrain=terrain, supply=has(STARS, space), x=x, y=y
        )
        for neighbour in members(BORDERS[space]):
            if neighbour > space:
                pair = [name, SPACE_IDS[neighbour]]
                message.borders.add(spaces=pair, wraps=set(pair) in wrapping)
    for strait in STRAITS:
        name = wording.text("strait", strait.id)
        message.straits.add(id=strait.id, name=name, seas=space_ids(strait.seas), land=SPACE_IDS[strait.land])


def _add_terms(message: pb.QuartermasterCatalog, variant: Variant, wording: Wording) -> None:
    for step in [OPENING, *TURN_STEPS, OVER]:
        if variant.has_step(step):
            message.steps.add(id=STEP_IDS[step], name=wording.text("step", STEP_IDS[step]))
    in_use = {card.type for card in message.cards}
    for kind in KIND_IDS:
        if kind in in_use:
            description = wording.text("card_type_description", kind)
            message.card_types.add(id=kind, name=wording.text("card_type", kind), description=description)
    for team in TEAM_IDS:
        message.teams.add(id=team, name=wording.text("team", team))
    for piece in [ARMY, NAVY, AIR_FORCE] if variant.has_air_forces else [ARMY, NAVY]:
        message.piece_kinds.add(id=piece, name=wording.text("piece", piece))
