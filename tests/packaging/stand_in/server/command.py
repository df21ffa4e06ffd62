"""The stand-in's command. For each line of input it starts a process as the server does, which says what it imports."""

import multiprocessing
import sys


def say_build():
    from turnkeeper import build

    print(build.EDITION, build.KIND, flush=True)


def main():
    for _ in sys.stdin:
        worker = multiprocessing.get_context("spawn").Process(target=say_build)
        worker.start()
        worker.join()
