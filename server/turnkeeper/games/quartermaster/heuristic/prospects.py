"""What a major country can win and lose on the map in the next turns, with the cards that it has."""

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import count
from turnkeeper.games.quartermaster.components.cards import AIR_POWER, BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import MAJORS
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, STARS
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.features import VariantSheet
from turnkeeper.games.quartermaster.heuristic.holdings import Holdings
from turnkeeper.games.quartermaster.heuristic.plans import Plans
from turnkeeper.games.quartermaster.heuristic.uses import uses_of


def add_prospects(sheet: VariantSheet, cards: Holdings, guarded: i64, not_rebuilt: i64) -> None:
    """`guarded` and `not_rebuilt` are the pieces that their owners' cards could save, and could not replace."""
    outlook, country = cards.outlook, cards.country
    air = outlook.air[1 - cards.team]
    if air and outlook.board.air[country]:  # Air Attack undoes Air Defense.
        air &= ~outlook.beside(cards.team, outlook.board.air[country])
    plans = Plans(outlook, country, cards.follow_ups, guarded | air)
    for uses in cards.openers:
        plans.begin_with(uses)
    _add_room(sheet, cards)
    _add_front(sheet, cards)
    _add_risks(sheet, cards, plans.gains)
    _add_plans(sheet, cards, plans, guarded | air, not_rebuilt)
    sheet.add(f.POINTS_FROM_PLAY + _flag(0 < cards.outlook.next_to_play <= cards.country), cards.best_points)


def _flag(condition: bool) -> i64:
    return 1 if condition else 0


def _add_room(sheet: VariantSheet, cards: Holdings) -> None:
    outlook, country, team = cards.outlook, cards.country, cards.team
    board, survey, builds = outlook.board, outlook.surveys[country], cards.nearest(BUILD_ARMY)
    empty = ~(survey.friends | survey.enemies)
    if board.home(country) & empty:
        sheet.add(f.EMPTY_OWN_HOME + builds)
    if survey.reach & outlook.homes[1 - team] & empty:
        sheet.add(f.EMPTY_ENEMY_HOME + builds)
    free = board.standing.supply_spaces[country] & empty
    first = survey.reach & ~survey.enemies
    second = outlook.beside(team, first & ~board.pieces[country]) & ~survey.reach
    if first & free:
        sheet.add(f.FREE_STAR + 3 * country + builds)
        sheet.add(f.MORE_FREE_STARS, count(first & free) - 1)
    if second & free:
        sheet.add(f.FREE_STAR_IN_TWO + builds)
    elif free & ~first and outlook.beside(team, second & ~survey.enemies) & free & ~first:
        sheet.add(f.FREE_STAR_IN_THREE + builds)
    if second & survey.enemies & STARS:
        sheet.add(f.ENEMY_STAR_IN_TWO)


def _add_front(sheet: VariantSheet, cards: Holdings) -> None:
    outlook, country = cards.outlook, cards.country
    survey = outlook.surveys[country]
    targets = survey.reach & survey.enemies
    if targets & SEA:
        sheet.add(f.ENEMY_NAVY + 3 * country + cards.nearest(SEA_BATTLE))
    if targets & LAND:
        zones, battles = outlook.state.zones[country], cards.nearest(LAND_BATTLE)
        sheet.add(f.ENEMY_ARMY + 3 * country + battles)
        sheet.add(f.BATTLES_AT_THE_FRONT + country, cards.left(LAND_BATTLE))
        sheet.add(f.COMBO_AT_THE_FRONT + country, count(zones.statuses) + len(zones.face_down))
        if targets & STARS:
            sheet.add(f.ENEMY_STAR + 3 * country + battles)
        if targets & outlook.homes[1 - cards.team]:
            sheet.add(f.ENEMY_HOME + battles)
    air, enemy_air = outlook.board.air[country], outlook.air[1 - cards.team]
    if air and enemy_air & targets and outlook.beside(cards.team, air) & enemy_air:
        sheet.add(f.AIR_FACING_AIR + _flag(cards.held(AIR_POWER) > 0))


def _add_risks(sheet: VariantSheet, cards: Holdings, gains: i64) -> None:
    outlook, country, team = cards.outlook, cards.country, cards.team
    supplied = outlook.surveys[country].supplied
    exposed = supplied & outlook.reach[1 - team]
    if exposed & LAND:
        builds = cards.nearest(BUILD_ARMY)
        sheet.add(f.ARMY_AT_RISK + builds, outlook.worst_harm(team, exposed & LAND))
        sheet.add(f.BUILDS_AT_THE_FRONT + country, cards.left(BUILD_ARMY))
        if exposed & outlook.board.standing.home[country]:
            sheet.add(f.HOME_AT_RISK + builds)
    if exposed & SEA:
        sheet.add(f.NAVY_AT_RISK + cards.nearest(BUILD_NAVY), outlook.worst_harm(team, exposed & SEA))
    home = outlook.board.standing.home[country]
    if not home & outlook.surveys[country].friends:
        sheet.add(f.HOME_NOT_HELD + _flag(home & outlook.surveys[country].enemies != 0), count(supplied & STARS))
    cut_off = outlook.board.pieces[country] & ~supplied
    if cut_off and (country != outlook.state.active or country == outlook.next_to_play):  # Or they are as good as gone.
        can_be_joined = _flag(outlook.beside(team, cut_off) & gains != 0)
        sheet.add(f.UNSUPPLIED + can_be_joined, count(cut_off))
        sheet.add(f.UNSUPPLIED_STARS + can_be_joined, count(cut_off & STARS))


def _add_plans(sheet: VariantSheet, cards: Holdings, plans: Plans, guarded: i64, not_rebuilt: i64) -> None:
    outlook, country = cards.outlook, cards.country
    wait = (country + MAJORS - outlook.next_to_play) % MAJORS
    at_hand = _items(cards, plans, guarded, not_rebuilt)
    for item in range(i64(len(at_hand))):
        sheet.add(f.PLAN + item * MAJORS + wait, at_hand[item])
    sheet.add(f.STRIKE_BY + country, at_hand[0] + 2 * at_hand[1] + at_hand[2])
    sheet.add(f.GAIN + country, _flag(plans.gains != 0))
    sheet.add(f.FURTHER_STEPS + country, max(plans.most_steps - 1, i64(0)))
    before = plans.strikes, plans.gains, plans.most_steps
    for kind in range(i64(SEA_BATTLE + 1)):
        if cards.nearest(kind) == f.IN_DECK:
            plans.begin_with(uses_of(country, kind))
    if (plans.strikes, plans.gains, plans.most_steps) != before:
        fetched = _items(cards, plans, guarded, not_rebuilt)
        for item in range(i64(len(fetched))):
            sheet.add(f.PLAN_BY_REALLOCATING + item * MAJORS + wait, max(fetched[item] - at_hand[item], i64(0)))


def _items(cards: Holdings, plans: Plans, guarded: i64, not_rebuilt: i64) -> vec[i64]:
    """The amounts of the PLAN_ITEMS."""
    outlook, team, enemy = cards.outlook, cards.team, 1 - cards.team
    survey = outlook.surveys[cards.country]
    strikes = plans.strikes & ~guarded
    cleared = strikes & ~outlook.shared[enemy]
    seized, fresh = plans.gains & survey.enemies, plans.gains & ~survey.enemies & ~survey.friends
    loss = outlook.worst_loss(enemy, strikes)
    stars = outlook.stars_in(enemy, loss)
    gains_star = _flag(fresh & outlook.board.standing.supply_spaces[cards.country] != 0)
    further = max(plans.most_steps - 1, i64(0))
    return vec[i64](
        [
            _flag(loss != 0),
            stars,
            i64(count(loss & loss - 1)),
            outlook.worst_harm(enemy, strikes & not_rebuilt),
            outlook.worst_harm(enemy, plans.strikes & guarded),
            outlook.worst_harm(enemy, seized),
            _flag(seized & STARS != 0),
            outlook.stake_in_homes(enemy, cleared),
            outlook.stake_in_homes(enemy, seized),
            outlook.stake_in_homes(enemy, fresh),
            outlook.stake_in_homes(team, cleared),
            outlook.stake_in_homes(team, fresh | seized),
            gains_star,
            _flag(plans.gains & cards.scoring != 0),
            further,
            further * (stars + gains_star),
        ]
    )
