"""A match as bytes, in the current format. The length depends on public facts only."""

from typing import Final

from librt.strings import BytesWriter, write_i32_le, write_u16_le
from mypy_extensions import i32, u16

from turnkeeper.engine.bits import members
from turnkeeper.engine.chance import KEY_BYTES, Chance
from turnkeeper.engine.errors import NewerFormat
from turnkeeper.engine.game import Setup
from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.matches.deal import unpack_deal
from turnkeeper.matches.forfeits import REASONS, Forfeit
from turnkeeper.matches.match import CHAIN_BYTES, Match

_PARTIES: Final = 16  # A forfeit's reason and party share a byte.
_MOST_SETUPS_KEPT: Final = 1024
_setups: Final[dict[bytes, Setup]] = {}


def pack(match: Match) -> bytes:
    out = BytesWriter()
    setup, state = match.setup, match.state
    if not setup.packed:
        setup.packed = _pack_setup(setup)
    write_u16_le(out, u16(len(setup.packed)))
    out.write(setup.packed)
    match.deal.pack(out)
    forfeit = match.forfeit
    out.append(0 if forfeit is None else REASONS.index(forfeit.reason) * _PARTIES + forfeit.party)
    write_i32_le(out, i32(match.ticks))
    for seat, made in enumerate(match.moves_made):
        write_i32_le(out, i32(made))
        out.write(match.chains[seat])
    out.write(state.chance.key)
    write_i32_le(out, i32(state.draws))
    state.pack(out)
    return out.getvalue()


def unpack(data: bytes) -> Match:
    """Reads what `pack` wrote; never give it bytes from elsewhere."""
    reader = Reader(data)
    setup = _setup_of(reader.take(reader.u16()))
    deal = unpack_deal(reader)
    ending = reader.byte()
    ticks = reader.i32()
    moves_made: list[int] = []
    chains: list[bytes] = []
    for _ in setup.seats:
        moves_made.append(reader.i32())
        chains.append(reader.take(CHAIN_BYTES))
    chance = Chance(reader.take(KEY_BYTES))
    draws = reader.i32()
    state = setup.game.unpack(setup, chance, reader)
    state.draws = draws
    match = Match(state, deal, moves_made, chains, ticks)
    if ending:
        if ending // _PARTIES >= len(REASONS):
            raise NewerFormat("the match ended in a way that this release lacks; upgrade it")
        match.forfeit = Forfeit(REASONS[ending // _PARTIES], ending % _PARTIES)
    return match


def _pack_setup(setup: Setup) -> bytes:
    game = setup.game
    out = BytesWriter()
    out.write(bytes([GAME_IDS.index(game.id), setup.expansion_bits, len(setup.seats)]))
    original = len(game.options) - len(game.added_options)
    write_block(out, setup.option_values[:original] + setup.option_values[original:].rstrip(bytes(1)))
    # Seats are spelled out, so that a change to the default seatings cannot change a stored match.
    if game.roles:
        out.write(setup.seat_of_role)
        for seat in setup.seats:
            write_block(out, seat.id.encode())
    return out.getvalue()


def _setup_of(packed: bytes) -> Setup:
    setup = _setups.get(packed)
    if setup is None:
        if len(_setups) >= _MOST_SETUPS_KEPT:
            _setups.clear()
        try:
            setup = _setups[packed] = _unpack_setup(Reader(packed))
        except IndexError:
            raise NewerFormat("the match is of a game, expansion or option that this release lacks") from None
    return setup


def _unpack_setup(reader: Reader) -> Setup:
    game = find_game(GAME_IDS[reader.byte()])
    bits, players = reader.byte(), reader.byte()
    expansions = [game.expansions[index] for index in members(bits)]
    names = list(game.options)
    options = {names[index]: game.options[names[index]][value] for index, value in enumerate(reader.block())}
    seats: list[tuple[str, list[str]]] = []
    if game.roles:
        holders = dict(zip(game.roles, reader.take(len(game.roles)), strict=True))
        for seat in range(players):
            seats.append((reader.block().decode(), [role for role in holders if holders[role] == seat]))
    return make_setup(game, expansions, options, players, seats)
