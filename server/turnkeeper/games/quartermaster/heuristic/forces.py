"""The worth of a country's pieces, whatever its cards."""

from mypy_extensions import i64

from turnkeeper.engine.bits import count
from turnkeeper.games.quartermaster.components.countries import MAJORS, TEAM_OF
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, SPACE_COUNT, STARS
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.features import VariantSheet
from turnkeeper.games.quartermaster.heuristic.outlook import Outlook


def add_forces(sheet: VariantSheet, outlook: Outlook, country: i64) -> None:
    board, survey = outlook.board, outlook.surveys[country]
    team: i64 = TEAM_OF[country]
    supplied = survey.supplied
    armies, navies = count(supplied & LAND), count(supplied & SEA)
    sheet.add(f.PIECES, armies + navies)
    sheet.add(f.ARMIES + country, armies)
    sheet.add(f.NAVIES + country, navies)
    sheet.add_each(f.PIECE_IN + country * SPACE_COUNT, supplied)
    if is_blocked(outlook, country):
        sheet.add(f.BLOCKED + country)
    air = board.air[country] & supplied
    if air:
        covering = air & outlook.reach[1 - team]
        sheet.add(f.AIR_FORCES + country, count(air))
        sheet.add(f.AIR_COVER, count(covering))
        sheet.add(f.AIR_COVER_OF_STARS, count(covering & STARS))
        sheet.add(f.AIR_COVER_OF_HOME, count(covering & outlook.homes[team]))
    if country < MAJORS:
        sheet.add(f.SOURCES + min(count(supplied & board.standing.supply_spaces[country]), 2))
        if not board.reserve(country, LAND):
            sheet.add(f.NO_ARMY_LEFT + country)


def is_blocked(outlook: Outlook, country: i64) -> bool:
    return outlook.board.home(country) & outlook.surveys[country].enemies != 0


def steady_income(outlook: Outlook, country: i64) -> i64:
    """What the Supply spaces of a country that is not blocked score, leaving out the pieces that are cut off."""
    standing = outlook.board.standing
    held = outlook.surveys[country].supplied & standing.supply_spaces[country]
    return 2 * count(held) - count(held & outlook.shared[TEAM_OF[country]] & ~standing.unshared)
