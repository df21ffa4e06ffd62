"""The blocking client and the asyncio client. They have the same methods, which raise `Refused`."""

from collections.abc import AsyncIterable, AsyncIterator, Callable, Coroutine, Iterable, Iterator
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import grpc

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import calls
from turnkeeper_client.channels import DEFAULT_ADDRESS, channel_options, check_key_is_protected, metadata
from turnkeeper_client.errors import refusal_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Connection:
    _channels: Any

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        api_key: str | None = None,
        tls: grpc.ChannelCredentials | None = None,
        timeout: float = 30.0,
        send_key_in_clear: bool = False,
    ) -> None:
        """Connects on first use. For TLS pass `grpc.ssl_channel_credentials()`. `timeout` is seconds per call.

        Without TLS a key goes only to loopback: any other address raises Refused, unless `send_key_in_clear` is set.
        """
        if not send_key_in_clear:
            check_key_is_protected(address, api_key, tls)
        self._metadata = metadata(api_key)
        if tls is None:
            self._channel = self._channels.insecure_channel(address, channel_options(address))
        else:
            self._channel = self._channels.secure_channel(address, tls, channel_options(address))
        self._stub: Any = RefereeServiceStub(self._channel)  # type: ignore[no-untyped-call]
        self._timeout = timeout

    def _start(self, call: calls.Call[Any]) -> Any:
        return getattr(self._stub, call.method)(call.request, timeout=self._timeout, metadata=self._metadata)


def _blocking(form: Callable[Arguments, calls.Call[Result]]) -> Callable[Concatenate[_Connection, Arguments], Result]:
    @wraps(form, assigned=("__name__", "__doc__"))
    def method(self: _Connection, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        outcome: Result | calls.Call[Result] = form(*args, **kwargs)
        try:
            while isinstance(outcome, calls.Call):
                outcome = outcome.result(self._start(outcome))
        except grpc.RpcError as error:
            raise refusal_of(error) from None
        return outcome

    del method.__wrapped__  # Its signature has no `self`.
    return method


def _awaitable(
    form: Callable[Arguments, calls.Call[Result]],
) -> Callable[Concatenate[_Connection, Arguments], Coroutine[Any, Any, Result]]:
    @wraps(form, assigned=("__name__", "__doc__"))
    async def method(self: _Connection, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        outcome: Result | calls.Call[Result] = form(*args, **kwargs)
        try:
            while isinstance(outcome, calls.Call):
                outcome = outcome.result(await self._start(outcome))
        except grpc.RpcError as error:
            raise refusal_of(error) from None
        return outcome

    del method.__wrapped__
    return method


class Client(_Connection):
    """Safe to share between threads."""

    _channels = grpc

    list_games = _blocking(calls.list_games)
    list_bots = _blocking(calls.list_bots)
    get_catalog = _blocking(calls.get_catalog)
    check_setup = _blocking(calls.check_setup)
    default_iterations = _blocking(calls.default_iterations)
    create_match = _blocking(calls.create_match)
    apply = _blocking(calls.apply)
    batch_apply = _blocking(calls.batch_apply)
    observe = _blocking(calls.observe)
    export_position = _blocking(calls.export_position)
    import_position = _blocking(calls.import_position)
    sample_positions = _blocking(calls.sample_positions)
    suggest_move = _blocking(calls.suggest_move)
    verify_match = _blocking(calls.verify_match)

    def stream_apply(self, requests: Iterable[pb.StreamApplyRequest]) -> Iterator[pb.StreamApplyResponse]:
        """Answers each request in order, with a `step` or an `error`."""
        try:
            yield from self._stub.StreamApply(iter(requests), metadata=self._metadata)
        except grpc.RpcError as error:
            raise refusal_of(error) from None

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class AsyncClient(_Connection):
    """Make it inside the event loop that uses it."""

    _channels = grpc.aio

    list_games = _awaitable(calls.list_games)
    list_bots = _awaitable(calls.list_bots)
    get_catalog = _awaitable(calls.get_catalog)
    check_setup = _awaitable(calls.check_setup)
    default_iterations = _awaitable(calls.default_iterations)
    create_match = _awaitable(calls.create_match)
    apply = _awaitable(calls.apply)
    batch_apply = _awaitable(calls.batch_apply)
    observe = _awaitable(calls.observe)
    export_position = _awaitable(calls.export_position)
    import_position = _awaitable(calls.import_position)
    sample_positions = _awaitable(calls.sample_positions)
    suggest_move = _awaitable(calls.suggest_move)
    verify_match = _awaitable(calls.verify_match)

    async def stream_apply(
        self, requests: Iterable[pb.StreamApplyRequest] | AsyncIterable[pb.StreamApplyRequest]
    ) -> AsyncIterator[pb.StreamApplyResponse]:
        """Answers each request in order, with a `step` or an `error`."""
        try:
            async for response in self._stub.StreamApply(requests, metadata=self._metadata):
                yield response
        except grpc.RpcError as error:
            raise refusal_of(error) from None

    async def close(self) -> None:
        await self._channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()
