"""How near a seat is to a military or a scientific victory."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.bits import count, has
from turnkeeper.engine.weights import Sheet, clamp
from turnkeeper.games.duel.components.board import CAPITAL, SYMBOLS_TO_WIN, tokens_passed
from turnkeeper.games.duel.components.progress import PROGRESS_IDS, PROGRESS_TOKENS
from turnkeeper.games.duel.components.symbols import SYMBOL_IDS
from turnkeeper.games.duel.components.tallies import Tally, count_in
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.city import GREAT_LIBRARY, MAUSOLEUM
from turnkeeper.games.duel.heuristic.offer import add_tally
from turnkeeper.games.duel.heuristic.outlook import FAR, NEAR, OPEN, SHIELD, Outlook, Prospects
from turnkeeper.games.duel.rules.military import lead

_LAW: Final = PROGRESS_IDS.index("law")
_SCALES: Final = PROGRESS_TOKENS[_LAW].symbol
_TOKENS_AHEAD: Final = [tokens_passed(CAPITAL), tokens_passed(-CAPITAL)]  # For each seat.
_SYMBOLS: Final[i64] = len(SYMBOL_IDS)
_REACHES: Final[i64] = len(f.REACHES)


def add_supremacies(sheet: Sheet, outlook: Outlook, own: Prospects, rival: Prospects) -> None:
    contest = 2 * (1 + clamp(own.replays - rival.replays, 1))
    conquers = _add_military(sheet, outlook, own, contest)
    if _add_science(sheet, outlook, own, contest) or conquers:
        sheet.add(f.WINS_NEXT + own.role)
    elif own.replays:
        shields = count_in(own.shields, NEAR) + count_in(own.shields, NEAR + 1) + own.shields_now
        symbols = count_in(own.new_symbols, NEAR) + count_in(own.new_symbols, NEAR + 1)
        if lead(outlook.state, own.seat) + shields >= CAPITAL or (symbols and own.city.symbols == SYMBOLS_TO_WIN - 1):
            sheet.add(f.WINS_BY_REPLAY + own.role)


def _add_covered(sheet: Sheet, family: i64, by_reach: Tally) -> None:
    sheet.add(family, count_in(by_reach, NEAR) + count_in(by_reach, FAR))
    sheet.add(family + 1, count_in(by_reach, NEAR + 1) + count_in(by_reach, FAR + 1))


def _falling(by_reach: Tally) -> i64:
    """How much of a tally the seat would get."""
    return count_in(by_reach, OPEN + 1) + count_in(by_reach, NEAR + 1) + count_in(by_reach, FAR + 1)


def _add_military(sheet: Sheet, outlook: Outlook, own: Prospects, contest: i64) -> bool:
    """Says whether the seat could win with its next turn."""
    state = outlook.state
    ahead: i64 = lead(state, own.seat)
    needed, in_sight, unseen = CAPITAL - ahead, count_in(outlook.in_sight, SHIELD), count_in(outlook.unseen, SHIELD)
    sheet.add(f.MILITARY_TOKENS, count(state.military_tokens & _TOKENS_AHEAD[own.seat]))
    sheet.add(f.SPARE_SHIELDS, min(max(in_sight + own.shields_besides - needed + 1, i64(0)), i64(5)))
    spare = in_sight + unseen + own.shields_besides - needed
    if spare >= 0:
        sheet.add(f.SHIELDS_LEFT + min(spare, i64(7)))
    falling = _falling(own.shields)
    if needed - falling - own.shields_besides <= 5:
        sheet.add(f.SHIELDS_SHORT + max(needed - falling - own.shields_besides, i64(0)))
    if 0 < needed - own.shields_now <= 3:
        sheet.add(f.SHIELDS_SHORT_NOW + 3 * own.role + needed - own.shields_now - 1)
    if needed <= 5:
        _add_covered(sheet, f.SHIELDS_COVERED + contest, own.shields)
    if ahead > 0:
        sheet.add(f.LEAD + ahead)
        sheet.add(f.PRESSURE, ahead * min(in_sight, i64(6)) // 4)
        _add_unseen(sheet, outlook, own, f.SHIELDS_UNSEEN + _REACHES * int(needed > 3), 4 * unseen)
    return own.shields_now >= needed


def _add_unseen(sheet: Sheet, outlook: Outlook, own: Prospects, family: i64, stock: i64) -> None:
    """Adds how much of a stock among the unseen cards the seat can expect at each reach."""
    for reach in range(_REACHES * int(stock > 0)):
        cards = count_in(outlook.unseen_cards, reach ^ own.role ^ 1)
        sheet.add(family + reach, (cards * stock + outlook.unseen_pool // 2) // outlook.unseen_pool)


def _add_science(sheet: Sheet, outlook: Outlook, own: Prospects, contest: i64) -> bool:
    """Says whether the seat could win with its next turn."""
    state, city, role = outlook.state, own.city, own.role
    owns_mausoleum = has(city.unbuilt, MAUSOLEUM)
    pairs = new = copies = in_sight = unseen = later = discarded = i64(0)
    for symbol in range(_SYMBOLS):
        held, is_discarded = count_in(city.science, symbol), count_in(outlook.discarded, symbol)
        left = count_in(outlook.in_sight + outlook.unseen + outlook.later, symbol)
        left += is_discarded * int(owns_mausoleum)
        if held == 1:
            sheet.add(f.SYMBOL_HELD + symbol)
            pairs += min(left, i64(1))
        elif not held:
            new += min(left, i64(1))
            copies += left
            in_sight += min(count_in(outlook.in_sight, symbol), i64(1))
            unseen += count_in(outlook.unseen, symbol)
            later += count_in(outlook.later, symbol)
            discarded |= is_discarded
    finds_symbol, finds_pair = count_in(own.new_symbols, role) > 0, count_in(own.pairs, role) > 0
    if state.board:
        sheet.add(f.PAIRS_OPEN, pairs)
        sheet.add(f.PAIR + role, int(finds_pair))
    if finds_symbol:
        sheet.add(f.NEW_SYMBOL + role, city.symbols + 1)
    if not city.symbols:
        return False
    sheet.add(f.SYMBOL_COUNT + city.symbols)
    lacks_law = not count_in(city.science, _SCALES)
    law_by_pair = lacks_law and has(state.board, _LAW) and (pairs > 0 or copies > new)
    law_in_box = lacks_law and has(state.box, _LAW) and has(city.unbuilt, GREAT_LIBRARY)
    if law_by_pair or law_in_box:
        new += 1
        copies += 1
        sheet.add(f.LAW_IN_REACH, city.symbols)
    needed = SYMBOLS_TO_WIN - city.symbols
    if new >= needed:
        sheet.add(f.SYMBOLS + city.symbols)
        if city.symbols >= 3:
            sheet.add(f.SPARE_SYMBOLS + city.symbols, min(copies - needed, i64(4)))
            sheet.add(f.SYMBOLS_IN_SIGHT + city.symbols, in_sight)
    if needed > f.MOST_NEEDED or new + own.science_helpers + discarded < needed:
        return False
    need = needed - 1
    sheet.add(f.SLACK + 4 * need + min(max(new - needed + 1, i64(0)), i64(3)))
    add_tally(sheet, f.SYMBOLS_COMING + _REACHES * need, own.new_symbols)
    _add_unseen(sheet, outlook, own, f.SYMBOLS_UNSEEN + _REACHES * need, 12 * unseen)
    _add_covered(sheet, f.SYMBOLS_COVERED + 6 * need + contest, own.new_symbols)
    sheet.add(f.LIBRARY_READY + 2 * need + role, int(law_in_box and own.library_ready))
    sheet.add(f.SYMBOLS_LATER + need, later)
    sheet.add(f.SYMBOL_DISCARDED + 2 * need + int(own.digs), discarded)
    sheet.add(f.LAW_IN_BOX + need, int(law_in_box))
    sheet.add(f.SYMBOL_HELPERS + need, own.science_helpers)
    pair_falls = _falling(own.pairs) > 0
    if law_by_pair:
        sheet.add(f.LAW_BY_PAIR + 3 * need + (2 if finds_pair else int(pair_falls)))
    digs_symbol = own.digs and discarded > 0
    short = needed - count(own.symbols_coming) - int(law_by_pair and pair_falls) - int(digs_symbol)
    if short <= 3:
        sheet.add(f.SYMBOLS_SHORT + max(short, i64(0)))
    return needed == 1 and (finds_symbol or digs_symbol or (finds_pair and law_by_pair))
