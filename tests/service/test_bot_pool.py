from concurrent.futures import ThreadPoolExecutor
from math import inf

from tests.support.play import FAIR_SEED, VARIANTS
from tests.support.server import wait_until
from turnkeeper.engine.errors import Overloaded
from turnkeeper.matches.match import create_match
from turnkeeper.matches.packing import pack
from turnkeeper.service.calls import Call
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.processes.bot_process import SearchJob
from turnkeeper.service.settings import Settings


def test_jobs_that_a_stop_cuts_off_are_refused_and_not_faults():
    bot_pool = BotPool(Settings(bot_processes=1))
    job = SearchJob(pack(create_match(VARIANTS["duel-2"], FAIR_SEED, [])), 0, "search", "seed", 100_000, 60.0, inf)
    with ThreadPoolExecutor(4) as threads:
        asked = [threads.submit(bot_pool.ask, job, Call("SuggestMove", ())) for _ in range(4)]
        wait_until(bot_pool.resident_bytes)
        bot_pool.stop()
    assert [type(each.exception()) for each in asked] == [Overloaded] * 4
