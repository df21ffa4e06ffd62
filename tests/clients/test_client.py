import asyncio

import pytest

from tests.support.play import play_through
from tests.support.replies import refused
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import AsyncClient, action, setup


def test_the_asyncio_client_gives_what_the_blocking_one_gives(server, client):
    steps, record = play_through([client], setup("duel"))

    async def replay():
        async with AsyncClient(server.address) as waiting:
            pairs = list(zip(steps, record.actions, strict=False))
            assert await asyncio.gather(*(waiting.apply(step.state, act) for step, act in pairs[:20])) == steps[1:21]
            requests = [pb.StreamApplyRequest(state=step.state, action=act) for step, act in pairs]
            assert [response.step async for response in waiting.stream_apply(requests)] == steps[1:]
            assert (await waiting.verify_match(record)).valid
            with refused("FAILED_PRECONDITION", "MATCH_OVER"):
                await waiting.apply(steps[-1].state, action("first", "pass"))

    asyncio.run(replay())


def test_one_string_is_not_taken_for_a_list_of_salts(client):
    with pytest.raises(TypeError, match="list of strings"):
        client.create_match(setup("duel"), salts="abc")
