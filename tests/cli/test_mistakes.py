"""Mistakes on the command line end with their cause, never a traceback."""

import pytest

from tests.support.server import turnkeeper


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("keys new file/ring", "file is a file, not a folder"),
        ("play duel --server {grpc}", "Not a directory"),
        ("play duel --server {http}", "HOST:PORT of the gRPC port"),
        ("play duel --server {grpc} --api-key “tk_1”", "curly quote"),
        ("play duel --server {grpc} --seed caf\udce9", "set the terminal to UTF-8"),
        ("tournament damaged", "tournament.sqlite: file is not a database"),
    ],
)
def test_a_mistake_is_named(server, tmp_path, line, saying):
    (tmp_path / "file").touch()
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged/tournament.sqlite").write_text("This is not what SQLite wrote.")
    arguments = line.format(grpc=server.address, http=server.http).split()
    done = turnkeeper(*arguments, cwd=tmp_path, env={"XDG_STATE_HOME": str(tmp_path / "file")}, input="")
    assert (done.returncode, done.stderr[:6]) == (1, "Error:")
    assert saying in done.stderr
