"""The floors: a handler that does nothing. `python -m tests.bench.empty_server KIND` prints its port.

KIND is a number of threads for grpcio's published server, `asyncio` for its other one, or `core` for the callbacks that
Turnkeeper uses. The first four bytes of a request are the size of its reply.
"""

import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import uvloop

from turnkeeper.service.transport import grpc_core as core

PATH = "/bench.Floor/Call"
STREAM_PATH = "/bench.Floor/Stream"
OPTIONS = [("grpc.enable_channelz", 0)]


def reply_to(request, context=None):
    return bytes(int.from_bytes(request[:4]))


def answer_call(rpc):
    rpc.read(lambda event: rpc.finish(reply_to(core.message_in(event)), core.ignore))
    return True


def answer_stream(rpc):
    def received(event):
        request = core.message_in(event)
        if request is None:
            rpc.finish(None, core.ignore)
        else:
            rpc.write_and_read(reply_to(request), received)

    rpc.send_headers()
    rpc.read(received)
    return True


def poll_forever(server):
    while True:
        server.poll(60.0)


def serve(kind):
    server = grpc.server(ThreadPoolExecutor(1 if kind == "core" else int(kind)), options=OPTIONS)
    port = server.add_insecure_port("127.0.0.1:0")
    if kind == "core":
        driven = core.CoreServer(server, {PATH: answer_call, STREAM_PATH: answer_stream})
        threading.Thread(target=poll_forever, args=(driven,), daemon=True).start()
    else:
        server.add_registered_method_handlers("bench.Floor", {"Call": grpc.unary_unary_rpc_method_handler(reply_to)})
        server.start()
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
