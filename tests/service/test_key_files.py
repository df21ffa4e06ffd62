"""Key files as people save them."""

import pytest

from turnkeeper.service.keys import seal_keys
from turnkeeper.service.keys.api_keys import ApiKeys, issue_key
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
    assert [ApiKeys(api_file).tenant_of(f"Bearer {each}") for each in (key, later)] == [b"club", b"rival"]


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
