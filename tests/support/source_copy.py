"""A copy of the server's source that a test may edit, and then run interpreted in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.tools import ROOT


class SourceCopy:
    """File names are relative to `server/turnkeeper`."""

    def __init__(self, folder):
        self.package = Path(shutil.copytree(ROOT / "server/turnkeeper", folder / "turnkeeper"))

    def replace(self, file, old, new):
        source = (self.package / file).read_text()
        assert source.count(old) == 1, f"{file} has {old!r} {source.count(old)} times"
        self.write(file, source.replace(old, new))

    def append(self, file, text):
        self.write(file, (self.package / file).read_text() + text)

    def write(self, file, text):
        (self.package / file).parent.mkdir(parents=True, exist_ok=True)
        (self.package / file).write_text(text)

    def run(self, *arguments):
        """Runs Python on the copy, and returns the finished process."""
        path = os.pathsep.join([str(self.package.parent), str(ROOT / "clients/python")])
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": path}, capture_output=True, text=True)

    def call(self, function):
        """Calls a test module's function on the copy, and fails if it raises."""
        script = "import runpy, sys; runpy.run_path(sys.argv[1])[sys.argv[2]]()"
        run = self.run("-c", script, function.__code__.co_filename, function.__name__)
        assert run.returncode == 0, run.stdout + run.stderr
