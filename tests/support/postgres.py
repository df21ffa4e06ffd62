"""A real PostgreSQL, from Debian's package, in a folder of its own and on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name), default=None)
# PostgreSQL refuses to run as root.
_USER = {"user": "postgres"} if os.geteuid() == 0 else {}


class Postgres:
    def __init__(self):
        assert PROGRAMS, "install Debian's postgresql package"
        self.folder = Path(tempfile.mkdtemp(prefix="turnkeeper-postgres-"))
        if _USER:
            shutil.chown(self.folder, **_USER)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgresql://host@127.0.0.1:{self.port}/postgres"
        self._run("initdb", "--username=host", "--auth=trust", "--no-sync", "--encoding=UTF8")
        self.start()

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", settings)

    def stop(self):
        """As a crash would: the next start recovers from the journal."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [PROGRAMS / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, check=True, capture_output=True, cwd=self.folder, **_USER)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        try:
            self.stop()
        finally:
            shutil.rmtree(self.folder)
