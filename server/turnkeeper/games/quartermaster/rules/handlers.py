"""The handler of each kind of frame."""

from typing import Final

from turnkeeper.games.quartermaster.frame import (
    AIR_ATTACK_CHANCE,
    AIR_STEP,
    ANNOUNCEMENT,
    DISCARD_STEP,
    DRAW_STEP,
    EFFECT,
    FLIGHT,
    FRAME_IDS,
    HAND_DISCARD,
    PLACEMENT,
    PLAY_STEP,
    REALLOCATION,
    REMOVAL,
    STRANDING,
    SUPPLY_LOSS,
    SUPPLY_STEP,
    TRIGGER,
    VICTORY_STEP,
    WARFARE,
    WINDOW,
    Handler,
)
from turnkeeper.games.quartermaster.rules.air import AirStep, Flight, Stranding
from turnkeeper.games.quartermaster.rules.air_defense import AirAttack
from turnkeeper.games.quartermaster.rules.decks import HandDiscard
from turnkeeper.games.quartermaster.rules.placement import Placement
from turnkeeper.games.quartermaster.rules.play_step import PlayStep, Reallocation
from turnkeeper.games.quartermaster.rules.playing import Effect
from turnkeeper.games.quartermaster.rules.reactions import Announcement, Trigger, Window
from turnkeeper.games.quartermaster.rules.removal import Removal, SupplyLoss, SupplyStep
from turnkeeper.games.quartermaster.rules.turn import DiscardStep, DrawStep, VictoryStep
from turnkeeper.games.quartermaster.rules.warfare import EconomicWarfare

_BY_KIND: Final[dict[int, Handler]] = {
    PLAY_STEP: PlayStep(),
    AIR_STEP: AirStep(),
    SUPPLY_STEP: SupplyStep(),
    VICTORY_STEP: VictoryStep(),
    DISCARD_STEP: DiscardStep(),
    DRAW_STEP: DrawStep(),
    REALLOCATION: Reallocation(),
    TRIGGER: Trigger(),
    WINDOW: Window(),
    ANNOUNCEMENT: Announcement(),
    EFFECT: Effect(),
    WARFARE: EconomicWarfare(),
    HAND_DISCARD: HandDiscard(),
    PLACEMENT: Placement(),
    REMOVAL: Removal(),
    SUPPLY_LOSS: SupplyLoss(),
    FLIGHT: Flight(),
    STRANDING: Stranding(),
    AIR_ATTACK_CHANCE: AirAttack(),
}
HANDLERS: Final[list[Handler]] = [_BY_KIND[kind] for kind in range(len(FRAME_IDS))]
