"""The floors: a handler that does nothing. `python -m tests.bench.empty_server KIND` prints its port.

KIND is a number of threads for grpcio's published server, `asyncio` for its other one, or `core` for the callbacks that
Turnkeeper uses. The first four bytes of a request are the size of its reply.
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
import uvloop

from turnkeeper.service.transport import grpc_core as core

PATH = "/bench.Floor/Call"
STREAM_PATH = "/bench.Floor/Stream"
OPTIONS = [("grpc.enable_channelz", 0)]


def reply_to(request, context=None):
    return bytes(int.from_bytes(request[:4]))


def answer_call(call):
    def received(event):
        reply = core.SendMessage(reply_to(event.batch_operations[0].message()), 0)
        call.call.start_server_batch((core.SendHeaders(None, 0), reply, *core.ending(None)), core.ignore)
        return core.HANDLED

    call.call.start_server_batch((core.ReceiveMessage(0),), received)
    return 0


def answer_stream(call):
    def received(event):
        request = event.batch_operations[0].message()
        if request is None:
            call.call.start_server_batch(core.ending(None), core.ignore)
        else:
            call.call.start_server_batch((core.ReceiveMessage(0), core.SendMessage(reply_to(request), 0)), received)
        return core.HANDLED

    call.call.start_server_batch((core.ReceiveMessage(0), core.SendHeaders(None, 0)), received)
    return 0


def serve(kind):
    server = grpc.server(ThreadPoolExecutor(1 if kind == "core" else int(kind)), options=OPTIONS)
    port = server.add_insecure_port("127.0.0.1:0")
    acceptors = []
    if kind == "core":
        acceptors = [
            core.Acceptor(server, PATH, answer_call, 64),
            core.Acceptor(server, STREAM_PATH, answer_stream, 64),
        ]
    else:
        server.add_registered_method_handlers("bench.Floor", {"Call": grpc.unary_unary_rpc_method_handler(reply_to)})
    server.start()
    for acceptor in acceptors:
        acceptor.open()
    print(port, flush=True)
    sys.stdin.read()


async def serve_asyncio():
    async def call(request, context):
        return reply_to(request)

    server = grpc.aio.server(options=OPTIONS)
    handlers = {"Call": grpc.unary_unary_rpc_method_handler(call)}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("bench.Floor", handlers)])
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(port, flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    uvloop.run(serve_asyncio()) if sys.argv[1] == "asyncio" else serve(sys.argv[1])
