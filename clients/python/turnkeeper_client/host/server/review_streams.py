"""Sends a review's progress to each connection that waits for it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack
from functools import partial

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.limits import Places
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.server.calls import Calls, Context, caller_of, connect_error
from turnkeeper_client.host.service import TableService

_NEWS_SECONDS = 0.5


class ReviewStreams:
    def __init__(self, service: TableService, calls: Calls) -> None:
        self.stopping = False
        self._service = service
        self._calls = calls
        self._places = Places(service.parts.limits.reviews_at_once, "reviews")

    async def review(self, request: api.ReviewMatchRequest, context: Context) -> AsyncIterator[api.ReviewMatchResponse]:
        caller, reviews = caller_of(context), self._service.reviews
        order = await self._calls.run("ReviewMatch", caller, partial(self._service.review_match, request, caller))
        try:
            with ExitStack() as stack:
                self._places.take(caller.address)
                stack.callback(self._places.give_back, caller.address)
                job = reviews.watch(order, caller.address)
                stack.callback(reviews.leave, job)
                while not self.stopping:
                    yield (news := reviews.news(job))
                    if news.done:
                        return
                    await asyncio.sleep(_NEWS_SECONDS)
            raise Reason.OVERLOADED.because("the host is stopping; ask again")
        except Exception as error:
            raise connect_error(self._calls.refusal_for(error)) from None
