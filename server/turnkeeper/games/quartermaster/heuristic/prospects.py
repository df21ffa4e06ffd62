"""What a major country can win and lose on the map in the next turns, with the cards that it has."""

from mypy_extensions import i64

from turnkeeper.engine.bits import count
from turnkeeper.games.quartermaster.components.cards import AIR_POWER, BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import MAJORS
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, STARS
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.features import VariantSheet
from turnkeeper.games.quartermaster.heuristic.holdings import Holdings


def add_prospects(sheet: VariantSheet, cards: Holdings, guarded: i64, not_rebuilt: i64) -> None:
    """`guarded` and `not_rebuilt` are the pieces that their owners could save, and could not replace."""
    wait = (cards.country + MAJORS - cards.outlook.next_to_play) % MAJORS
    _add_room(sheet, cards)
    _add_front(sheet, cards)
    _add_risks(sheet, cards)
    _add_gains(sheet, cards, wait)
    if cards.strikes:
        _add_strikes(sheet, cards, wait, guarded, not_rebuilt)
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


def _add_risks(sheet: VariantSheet, cards: Holdings) -> None:
    outlook, country, team = cards.outlook, cards.country, cards.team
    supplied = outlook.surveys[country].supplied
    exposed = supplied & outlook.reach[1 - team]
    if exposed & LAND:
        builds = cards.nearest(BUILD_ARMY)
        sheet.add(f.ARMY_AT_RISK + builds, outlook.harm(team, outlook.worst_loss(team, exposed & LAND)))
        sheet.add(f.BUILDS_AT_THE_FRONT + country, cards.left(BUILD_ARMY))
        if exposed & outlook.board.standing.home[country]:
            sheet.add(f.HOME_AT_RISK + builds)
    if exposed & SEA:
        harm = outlook.harm(team, outlook.worst_loss(team, exposed & SEA))
        sheet.add(f.NAVY_AT_RISK + cards.nearest(BUILD_NAVY), harm)
    cut_off = outlook.board.pieces[country] & ~supplied
    if cut_off and (country != outlook.state.active or country == outlook.next_to_play):  # Or they are as good as gone.
        can_be_joined = _flag(outlook.beside(team, cut_off) & cards.gains != 0)
        sheet.add(f.UNSUPPLIED + can_be_joined, count(cut_off))
        sheet.add(f.UNSUPPLIED_STARS + can_be_joined, count(cut_off & STARS))


def _add_gains(sheet: VariantSheet, cards: Holdings, wait: i64) -> None:
    outlook, country = cards.outlook, cards.country
    sheet.add(f.SECOND_GAINS + country, cards.second_gains)
    if not cards.gains:
        return
    fresh = cards.gains & ~outlook.surveys[country].friends
    sheet.add(f.GAIN + country)
    if fresh & outlook.board.standing.supply_spaces[country]:
        sheet.add(f.GAIN_STAR + wait)
    if cards.gains & cards.scoring:
        sheet.add(f.GAIN_POINT)
    if fresh & outlook.homes[1 - cards.team]:
        sheet.add(f.GAIN_ENEMY_HOME + wait)
    if fresh & outlook.homes[cards.team]:
        sheet.add(f.GAIN_OWN_HOME + wait)


def _add_strikes(sheet: VariantSheet, cards: Holdings, wait: i64, guarded: i64, not_rebuilt: i64) -> None:
    outlook, country, enemy = cards.outlook, cards.country, 1 - cards.team
    if cards.strikes & guarded:
        harm = outlook.harm(enemy, outlook.worst_loss(enemy, cards.strikes & guarded))
        sheet.add(f.STRIKE_ON_GUARD + _flag(cards.second_strikes > 0), harm)
    sheet.add(f.SECOND_STRIKES + country, cards.second_strikes)
    strikes = cards.strikes & ~guarded
    loss = outlook.worst_loss(enemy, strikes)
    if not loss:
        return
    sheet.add(f.STRIKE + wait)
    sheet.add(f.STRIKE_STARS + wait, outlook.stars_in(enemy, loss))
    sheet.add(f.STRIKE_CUTS + wait, count(loss) - 1)
    sheet.add(f.STRIKE_BY + country, outlook.harm(enemy, loss))
    sheet.add(f.STRIKE_THAT_LASTS + wait, outlook.harm(enemy, outlook.worst_loss(enemy, strikes & not_rebuilt)))
    alone = strikes & ~outlook.shared[enemy]
    seized = alone & cards.advances
    if seized:
        sheet.add(f.ADVANCE + country, outlook.harm(enemy, outlook.worst_loss(enemy, seized)))
        if seized & STARS:
            sheet.add(f.SEIZE_STAR + wait)
    if alone & outlook.homes[enemy]:
        sheet.add(f.STRIKE_HOME + _flag(seized & outlook.homes[enemy] != 0))
