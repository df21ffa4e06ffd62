"""Runs the rounds, several matches at a time."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from turnkeeper_client.client import Client
from turnkeeper_client.tournament.host import Host
from turnkeeper_client.tournament.outside_bots import is_reachable
from turnkeeper_client.tournament.pairing import fixtures
from turnkeeper_client.tournament.plan import Plan, TournamentError
from turnkeeper_client.tournament.results import Fixture, Result
from turnkeeper_client.tournament.store import Store

_CONNECT_SECONDS = 5


def begin(plan: Plan, store: Store, client: Client, allow_absent: bool) -> None:
    """Stores a new, checked plan once it is known to work, so that a mistake can be corrected in the same folder.

    A stored plan is tried too: whatever stopped the last run may have stopped its bots, which would then forfeit.
    """
    step = client.create_match(plan.setup()).step
    needs_bots = not allow_absent and store.finished_count() < plan.match_count()
    for entrant in plan.entrants:
        if entrant.iterations:  # Only to have the budget checked.
            client.suggest_move(step.state, step.waiting_for[0], "random", iterations=entrant.iterations)
        for address in entrant.addresses if needs_bots else ():
            if not is_reachable(address, _CONNECT_SECONDS):
                advice = "check the address and start the bot, or let it forfeit with --allow-absent"
                raise TournamentError(f"no bot answers at {address}; {advice}")
    store.adopt(plan)
    if store.plan() != plan:
        raise TournamentError("another runner has just begun a different tournament in this folder")


def run(
    plan: Plan,
    store: Store,
    client: Client,
    functions: Mapping[str, str],
    at_once: int,
    on_result: Callable[[Result], object],
) -> list[Result]:
    """Plays whatever is not finished, and gives every result. Raises TournamentError, or the server's Refused."""
    host = Host(plan, store, client, functions)
    pool = ThreadPoolExecutor(at_once)

    def finish(fixture: Fixture) -> Result:
        host.play(fixture)
        result = store.result(fixture)
        if result is None:
            raise TournamentError("stopped")
        on_result(result)
        return result

    results: list[Result] = []
    try:
        for number in range(1, plan.rounds + 1):
            results += pool.map(finish, fixtures(plan, number, results))
    finally:
        host.stopping.set()
        pool.shutdown(cancel_futures=True)
        host.close()
    return results
