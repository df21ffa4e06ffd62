"""The kinds of card, and the permanent numbers of the cards. Identical basic cards share one number and one slot."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import has, mask_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_BY_ID, COUNTRY_IDS, MAJORS
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Slot

BUILD_ARMY: Final = 0
BUILD_NAVY: Final = 1
LAND_BATTLE: Final = 2
SEA_BATTLE: Final = 3
AIR_POWER: Final = 4
EVENT: Final = 5
ECONOMIC_WARFARE: Final = 6
STATUS: Final = 7
RESPONSE: Final = 8
BOLSTER: Final = 9
ANY_KIND: Final = 10
KIND_IDS: Final = (
    "build_army build_navy land_battle sea_battle air_power event economic_warfare status response bolster"
).split()
# Every deck has copies of the common cards. The kind of such a card is also its slot.
BASIC_CARDS: Final = bytes([BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE])
COMMON_CARDS: Final = BASIC_CARDS + bytes([AIR_POWER])
BASIC_KINDS: Final = mask_of(BASIC_CARDS)
COMMON_KINDS: Final = mask_of(COMMON_CARDS)
ANNOUNCED_KINDS: Final = mask_of([STATUS, RESPONSE, BOLSTER])  # Their texts work when the card is used, not played.

# The special cards of release 0.1.0, for each country in turn order. This list never changes.
_FIRST_SPECIALS: Final = [
    """
    abundant_resources atlantic_wall bias_for_action blitzkrieg conscription dive_bombers jet_fighters superior_planning
    swedish_iron_ore synthetic_fuel volkssturm wolf_packs broad_front forced_conscription guns_and_butter
    military_dictatorships_in_the_balkans plunder the_autobahn submarines_enforce_blockade
    submarines_lead_the_battle_of_the_atlantic submarines_of_the_monsoon_group submarines_prey_on_unprotected_shipping
    submarines_raid_murmansk_convoy v_weapons landkreuzers westwall ardennes_offensive fall_weiss production_initiative
    sea_lion strategic_planning sweden_supports_finland turkey_joins_axis arkhangelsk_falls elektroboot_submarines
    flakzwilling_40 admiral_graf_spee cloud_cover fallschirmjager g7e_torpedo ju_52s_airlift_supplies ju_87
    operation_weserubung tactical_innovations the_blitz
    """,
    """
    dutch_east_indies general_smuts increased_commonwealth_support king_peter ledo_and_burma_roads singapore_fortified
    bomber_command malta_submarines australia_directorate_of_manpower lord_linlithgow free_france mackenzie_king
    resistance the_royal_navy asw_tactics defensive_posture destroyers enigma_code_cracked loyal_to_the_crown raf
    rationing armee_de_terre france_combattante la_royale forces_navales_francaises_libres foreign_legion
    free_forces_of_the_low_countries rhin_et_danube polskie_panstwo_podziemne government_in_exile hobarts_funnies
    polish_sovereignty senegalese_tirailleurs elan french_patriots_join_allies armee_de_lair bletchley_park
    keep_calm_and_carry_on british_colonial_forces warsaw_uprising maginot_line special_air_service dutch_east_indies_tw
    free_france_tw free_french_allies_tw
    """,
    """
    forward_bases greater_east_asia_co_prosperity_sphere imperial_designs unimpeded_merchant_shipping
    indian_ocean_patrols submarines_support_pacific_islands banzai_charge battleship_repair china_offensive
    destroyer_transport fall_of_singapore kamikaze kwantung_army mobile_force special_naval_landing_forces
    surprise_attack truk absolute_national_defense_sphere hokushin_ron japanese_mandate_for_the_south_seas_islands
    bombing_of_chongqing fu_go_balloon_bombs japanese_fleet_blockades_vladivostok chinese_civil_war
    imperial_manchukuo_army japan_arms_indian_nationalists kantai_kessen marco_polo_bridge_incident snlf_paratroopers
    submarines_support_fleet thailand code_of_bushido imperial_japanese_navy island_fortresses mitsubishi_j8m
    nagumo_commands_the_first_air_fleet the_pacific_empire tora_tora_tora yamamoto_aboard_the_yamato
    """,
    """
    general_winter german_soviet_treaty mao_tse_tung titos_partisans trans_siberian_railroad vasilevsky frontal_assault
    guards scorched_earth shverniks_evacuation_council stavka_forms_artillery_corps women_conscripts
    defense_of_the_motherland leningrad moscow stalingrad rasputitsa battles_of_khalkhin_gol
    kuril_islands_landing_operation siberian_transfer attrition government_evacuates_to_kuibyshev
    peoples_liberation_army quantity_has_a_quality tank_desant endless_expanses heavy_tanks retreat_and_regroup
    asian_reserves battle_of_moscow cavalry_corps fortress_rebuilt operation_zet paratroops vitebsk_gate
    zhukov_drives_west
    """,
    """
    anti_communist_sentiment balkan_resources bravado impero_italiano mare_nostrum afrika_korps division_azul
    german_aid_in_greece italian_east_africa italy_attacks_communists plunder decima_flottiglia_mas
    regia_marina_closes_shipping_lanes german_reinforcements_counterattack monte_cassino romanian_reinforcements
    skilled_pilots irredentismo_italiano spanish_troops_seize_gibraltar turkey_opens_the_straits
    giuliani_cappellini_and_torelli operation_herkules reza_shah_supports_axis spain wafdist_uprising operation_lobster
    operation_pike alpini operation_unthinkable betasom golden_square_coup italy_completes_carriers pact_of_steel
    regia_aeronautica somaliland supermarina
    """,
    """
    arsenal_of_democracy fleet_deployed_to_pearl_harbor flexible_resources free_french_allies guadalcanal lend_lease
    murmansk_convoy operation_magic patton_advances theater_shift b_24_liberator b_26_marauder b_29_superfortress
    firestorm_bombing sbd_dauntless aircraft_carriers american_volunteer_group_expands amphibious_landings
    flying_fortresses radar rosie_the_riveter superior_shipyards wartime_production american_public_sympathizes
    brazilian_expeditionary_force cash_and_carry hundred_regiments_offensive shoot_first_and_argue_afterwards
    doolittles_bombers oil_embargo stalemate_in_china submarines_patrol_japanese_shipping_lanes
    anti_japanese_volunteer_armies artificial_harbors shaef usmc victory_gardens war_bonds a_great_sleeping_giant
    carpet_bombing eagle_squadrons flying_tigers navajo_code_talkers our_philosophy_of_government p_51_mustang
    pacific_bases pappy_boyington rangers american_volunteer_group_expands_tw ledo_and_burma_roads_tw
    """,
]
# The ids of all later cards, such as "germany.new_card", in the order in which they were added. Only append.
_LATER_CARDS: Final[list[str]] = []

NO_CARD: Final = -1
CARD_IDS: Final = [
    f"{COUNTRY_IDS[country]}.{name}"
    for country, specials in enumerate(_FIRST_SPECIALS)
    for name in [KIND_IDS[kind] for kind in COMMON_CARDS] + specials.split()
] + _LATER_CARDS
CARD_BY_ID: Final = {card_id: card for card, card_id in enumerate(CARD_IDS)}
CARD_COUNT: Final = len(CARD_IDS)
OWNER_OF: Final = bytes([COUNTRY_BY_ID[card_id.partition(".")[0]] for card_id in CARD_IDS])
SLOT_OF: Final = bytes([OWNER_OF[:card].count(OWNER_OF[card]) for card in range(CARD_COUNT)])
MOST_SLOTS: Final = max(SLOT_OF) + 1


def _cards_by_slot() -> vec[i64]:
    cards = vec[i64]([NO_CARD] * (MOST_SLOTS * MAJORS))
    for card in range(CARD_COUNT):
        cards[SLOT_OF[card] * MAJORS + OWNER_OF[card]] = card
    return cards


_CARDS_BY_SLOT: Final = _cards_by_slot()


def card_of(country: Country, slot: Slot) -> Card:
    return _CARDS_BY_SLOT[i64(slot) * MAJORS + i64(country)]


def is_common(card: Card) -> bool:
    return has(COMMON_KINDS, SLOT_OF[card])
