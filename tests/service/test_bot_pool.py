from concurrent.futures import ThreadPoolExecutor, as_completed
from math import inf

from tests.support.play import FAIR_SEED, VARIANTS
from turnkeeper.engine.errors import Overloaded
from turnkeeper.matches.match import create_match
from turnkeeper.matches.packing import pack
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.processes.bot_process import SearchJob
from turnkeeper.service.settings import Settings


def test_questions_that_a_stop_cuts_off_are_refused_and_not_faults():
    bot_pool = BotPool(Settings(bot_processes=1, bot_queue=2))
    question = SearchJob(pack(create_match(VARIANTS["duel-2"], FAIR_SEED, [])), 0, "search", "seed", 100_000, 60.0, inf)
    with ThreadPoolExecutor(4) as threads:
        asked = [threads.submit(bot_pool.ask, question) for _ in range(4)]
        next(as_completed(asked))  # The one that found the queue full.
        bot_pool.stop()
    assert [type(each.exception()) for each in asked] == [Overloaded] * 4
