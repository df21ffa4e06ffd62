"""`make run` starts at once and ends up compiled. A stand-in project lets each test say when and how a compile ends."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.server import wait_until
from tests.support.tools import ROOT


class Clone:
    def __init__(self, folder, control):
        self.folder, self.control, self.started = folder, control, []
        inherited = {
            name: value for name, value in os.environ.items() if name not in ("MAKEFLAGS", "TURNKEEPER_COMPILE")
        }
        self.environment = {**inherited, "PYTHON": sys.executable, "PYTHONPATH": "", "STAND_IN_CONTROL": str(control)}
        self.edit("first")

    def edit(self, edition):
        (self.folder / "server/edition.py").write_text(f"EDITION = {edition!r}  # {self.control}")

    def make(self, target):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["make", "--silent", target]
        make = subprocess.Popen(command, cwd=self.folder, env=self.environment, text=True, process_group=0, **pipes)
        self.started.append(make)
        return make

    def installed(self):
        """The build that a new process gets."""
        command = self.folder / ".venv/bin/turnkeeper"
        return subprocess.check_output(command, input="\n", env=self.environment, text=True).strip()

    def compiles(self):
        """The process id of each compile so far."""
        path = self.control / "compiles"
        return [int(line) for line in path.read_text().split()] if path.exists() else []

    def end_compiles(self, ending):
        (self.control / "ending").write_text(ending)


def serving(server):
    """The build that a running server gives to a worker that it starts now."""
    print(file=server.stdin, flush=True)
    return server.stdout.readline().strip()


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def finish(make):
    """Its exit code and its messages."""
    messages = make.communicate(timeout=120)[1]
    return make.returncode, messages


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = shutil.copytree(Path(__file__).with_name("stand_in"), tmp_path_factory.mktemp("make") / "a clone")
    (folder / "scripts").mkdir()
    for name in ("Makefile", "scripts/install.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder / name)
    return folder


@pytest.fixture
def clone(folder, tmp_path):
    clone = Clone(folder, tmp_path)
    yield clone
    clone.end_compiles("failure")
    for make in clone.started:
        if make.returncode is None:
            finish(make)


def test_servers_answer_during_the_one_compile_and_keep_their_build_after_it(clone):
    servers = [clone.make("run"), clone.make("run")]
    assert [serving(server) for server in servers] == ["first interpreted"] * 2
    wait_until(clone.compiles)
    os.killpg(servers[1].pid, signal.SIGINT)
    assert "compiling in the background" in finish(servers[1])[1]

    waiting = clone.make("compiled")
    wait_until(lambda: "Compiling" in waiting.stderr.readline())
    assert waiting.poll() is None
    clone.end_compiles("success")
    assert finish(waiting)[0] == 0
    assert clone.installed() == "first compiled"
    assert serving(servers[0]) == "first interpreted"
    assert serving(clone.make("run")) == "first compiled"
    assert len(clone.compiles()) == 1


def test_an_edit_ends_the_old_compile_and_ctrl_c_does_not_end_the_new_one(clone):
    old = clone.make("run")
    assert serving(old) == "first interpreted"
    wait_until(clone.compiles)
    clone.edit("second")
    new = clone.make("run")
    assert serving(new) == "second interpreted"
    wait_until(lambda: has_ended(clone.compiles()[0]))

    clone.edit("third, which nobody installs")
    os.killpg(new.pid, signal.SIGINT)
    finish(new)
    clone.end_compiles("success")
    wait_until(lambda: clone.installed() == "second compiled")
    assert serving(old) == "first interpreted"


def test_a_failed_or_impossible_compile_is_reported_and_tried_again(clone):
    clone.end_compiles("failure")
    code, messages = finish(clone.make("compiled"))
    assert code != 0
    assert "the compiler refused" in messages
    assert clone.installed() == "first interpreted"

    clone.end_compiles("no compiler")
    code, messages = finish(clone.make("compiled"))
    assert code == 0
    assert "needs a C compiler" in messages

    clone.end_compiles("success")
    assert "needs a C compiler" in finish(clone.make("run"))[1]
    wait_until(lambda: clone.installed() == "first compiled")


def test_ctrl_c_ends_a_compile_in_the_foreground_and_make_clean_one_in_the_background(clone):
    waiting = clone.make("compiled")
    wait_until(clone.compiles)
    os.killpg(waiting.pid, signal.SIGINT)
    wait_until(lambda: has_ended(clone.compiles()[0]))

    assert finish(clone.make("run"))[0] == 0
    wait_until(lambda: len(clone.compiles()) == 2)
    assert finish(clone.make("clean"))[0] == 0
    wait_until(lambda: has_ended(clone.compiles()[1]))
