"""One replica while a tenant stalls. It must serve every call of another tenant, and stay within its memory."""

import asyncio
import re
import resource
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from tests.bench.drive import cpu_of
from tests.deploy.fleet import Fleet
from tests.load.report import percentiles
from tests.load.stalls import Tenant
from tests.load.traffic import Target

_STALLS = {
    "stalled uploads": (Tenant.stall_uploads, 300),
    "calls with no message": (Tenant.send_no_message, 1000),
    "unread replies": (Tenant.leave_replies_unread, 100),
    "idle connections": (Tenant.leave_connections_idle, 1100),
}
_MOST_MEGABYTES = 300
_USUAL_FILE_LIMIT = 1024
_SECONDS, _CALLS_PER_SECOND = 2, 10
# gRPC's core turns new connections away during a burst of them, until the server has closed some idle ones.
_SECONDS_TO_CLOSE_IDLE = 0.5
_MOST_SECONDS_TO_SETTLE, _MOST_SECONDS = 4, 60


async def slow_callers(folder):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    figures, problems = {}, []
    for name, (stall, count) in _STALLS.items():
        print(f"Holding {count} {name}", flush=True)
        (folder / name).mkdir()
        samples, megabytes = await _trial(folder / name, partial(stall, count=count))
        latencies = [seconds for sample in samples.values() for seconds in sample.latencies]
        failures = sum((sample.failures for sample in samples.values()), Counter())
        figures[f"{count} {name}"] = {
            "another tenant's calls": {"served": len(latencies), **failures},
            "served, ms": percentiles(latencies),
            "peak MB": megabytes,
        }
        if megabytes >= _MOST_MEGABYTES:
            problems.append(f"{name}: the worker took {megabytes} MB")
        elif failures or not latencies:
            problems.append(f"{name}: another tenant had {len(latencies)} calls served, and lost {dict(failures)}")
    return figures, problems


async def _trial(folder, stall):
    """The other tenant's samples and the worker's peak memory. It ends early if that passes the limit."""
    with Fleet(folder) as fleet:
        keys = fleet.add_tenant("slow"), fleet.api_key
        replica = fleet.start_replica("replica-1", launcher=["prlimit", f"--nofile={_USUAL_FILE_LIMIT}"])
        pid = replica.process.pid
        slow, other = (Tenant(Target(replica.address, key), replica.http) for key in keys)

        async def serve_beside_the_stall():
            await stall(slow)
            await _settle(pid)
            return await other.call_normally(_SECONDS, _CALLS_PER_SECOND)

        async with slow:
            serving = asyncio.create_task(serve_beside_the_stall())
            with suppress(TimeoutError):
                async with asyncio.timeout(_MOST_SECONDS):
                    while not serving.done() and _peak_megabytes(pid) < _MOST_MEGABYTES:
                        await asyncio.sleep(0.05)
            return {} if serving.cancel() else serving.result(), _peak_megabytes(pid)


async def _settle(pid):
    """Waits for the server to have done what it will do for the stalled calls."""
    await asyncio.sleep(_SECONDS_TO_CLOSE_IDLE)
    for _ in range(4 * _MOST_SECONDS_TO_SETTLE):
        before = cpu_of(pid)
        await asyncio.sleep(0.25)
        if cpu_of(pid) - before < 0.01:
            return


def _peak_megabytes(pid):
    kibibytes = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
    return round(kibibytes * 1024 / 1e6)
