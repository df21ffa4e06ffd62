"""Key files as people save them."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import turnkeeper
from turnkeeper.service.keys import seal_keys
from turnkeeper.service.keys.api_keys import issue_key, read_api_keys
from turnkeeper.service.keys.key_files import KeyFileError

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "upper case": lambda text: text.upper().encode(),
    "spaces and empty rows": lambda text: ("\n" + text.replace(" ", " \t ").replace("\n", " \n\n  ")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "every line twice": lambda text: (text + text).encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_both_files_read_the_same_however_they_are_saved(tmp_path, save):
    ring_file, api_file = tmp_path / "ring", tmp_path / "api"
    seal_keys.add_key(ring_file)
    clean = seal_keys.add_key(ring_file)
    key = issue_key(api_file, "club")
    for file in (ring_file, api_file):
        file.write_bytes(save(file.read_text()))
    ring = seal_keys.read_ring(ring_file)
    assert ([key.id for key in ring.keys], ring.writer.id) == ([key.id for key in clean.keys], clean.writer.id)
    later = issue_key(api_file, "rival")
    assert [read_api_keys(api_file).tenant_of(f"Bearer {each}") for each in (key, later)] == [b"club", b"rival"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "exactly one 'write' key, and has 0"),
        (b"write " + b"a" * 128 + b"\nwrite " + b"b" * 128, "and has 2"),
        (b"\nwrite " + b"a" * 127, "line 2: expected"),
        (b"write " + b"a" * 60 + b"zz" + b"a" * 66, "line 1: expected"),
        (b"seal " + b"a" * 128, "line 1: the first word"),
        (("write " + "a" * 128).encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_bad_ring_names_the_line_and_no_secret(tmp_path, content, message):
    (tmp_path / "ring").write_bytes(content)
    with pytest.raises(KeyFileError, match=message) as caught:
        seal_keys.read_ring(tmp_path / "ring")
    assert "a" * 20 not in str(caught.value)


def test_neither_command_spoils_the_other_kind_of_file(tmp_path):
    seal_keys.add_key(tmp_path / "ring")
    issue_key(tmp_path / "api", "club")
    before = {file: file.read_text() for file in tmp_path.iterdir()}
    with pytest.raises(KeyFileError):
        issue_key(tmp_path / "ring", "club")
    with pytest.raises(KeyFileError):
        seal_keys.add_key(tmp_path / "api")
    with pytest.raises(KeyFileError, match="a tenant is"):
        issue_key(tmp_path / "api", "club\nrival")
    assert before == {file: file.read_text() for file in tmp_path.iterdir()}


def test_the_key_that_seals_cannot_be_retired(tmp_path):
    ring = seal_keys.add_key(tmp_path / "ring")
    with pytest.raises(KeyFileError, match="promote another first"):
        seal_keys.retire_key(tmp_path / "ring", ring.writer.id)


def test_a_comment_in_another_encoding_does_no_harm_and_is_kept(tmp_path):
    file = tmp_path / "api"
    key = issue_key(file, "club")
    file.write_bytes(file.read_bytes() + "# Zürich\n".encode("latin-1"))
    issue_key(file, "rival")
    assert read_api_keys(file).tenant_of(f"Bearer {key}") == b"club"
    assert "# Zürich\n".encode("latin-1") in file.read_bytes()


@pytest.mark.parametrize("left", ["", "# Only the heading.\n"])
def test_keys_new_does_not_replace_an_emptied_ring(tmp_path, left):
    (tmp_path / "ring").write_text(left)
    run = turnkeeper("keys", "new", tmp_path / "ring")
    assert (run.returncode, (tmp_path / "ring").read_text()) == (1, left)
    assert "restore it from a backup" in run.stderr


def test_commands_that_run_at_once_lose_no_key(tmp_path):
    api_file, ring_file = tmp_path / "api", tmp_path / "ring"
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: turnkeeper("api-keys", "new", api_file), range(8)))
        list(pool.map(lambda _: seal_keys.add_key(ring_file), range(32)))
    stored = read_api_keys(api_file)
    assert [stored.tenant_of(f"Bearer {run.stdout}") for run in runs] == [b"default"] * 8
    assert len(seal_keys.read_ring(ring_file).keys) == 32


def test_the_file_and_then_its_folder_are_synced(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(stat.S_IFMT(os.fstat(descriptor).st_mode)))
    issue_key(tmp_path / "api", "club")
    assert synced == [stat.S_IFREG, stat.S_IFDIR]
