"""The floors: a handler that does nothing. `python -m tests.bench.empty_server THREADS` prints its port.

With threads it is grpcio's published server, and with 0 the callbacks on grpcio's core that Turnkeeper uses. The first
four bytes of a request are the size of its reply.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import grpc

from turnkeeper.service import grpc_core as core

PATH = "/bench.Floor/Call"


def reply_to(request, context=None):
    return bytes(int.from_bytes(request[:4]))


def arrive(call):
    def received(event):
        reply = core.SendMessage(reply_to(event.batch_operations[0].message()), 0)
        call.call.start_server_batch((core.SendHeaders(None, 0), reply, *core.ending(None)), core.ignore)
        return core.HANDLED

    call.call.start_server_batch((core.ReceiveMessage(0),), received)
    return 0


def serve(threads):
    server = grpc.server(ThreadPoolExecutor(threads or 1))
    port = server.add_insecure_port("127.0.0.1:0")
    if threads:
        server.add_registered_method_handlers("bench.Floor", {"Call": grpc.unary_unary_rpc_method_handler(reply_to)})
        server.start()
    else:
        door = core.Door(server, PATH, arrive, 64)
        server.start()
        door.open()
    print(port, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
