import json
import stat

import pytest

from turnkeeper.v1.referee_pb2 import MatchRecord
from turnkeeper_client import BadFile, load, save

RECORD = MatchRecord(seed="a secret")


def test_a_saved_file_is_private_whatever_it_was_and_a_link_stays_a_link(tmp_path):
    new, old, link = tmp_path / "new.json", tmp_path / "old.json", tmp_path / "latest.json"
    old.touch()
    old.chmod(0o644)
    link.symlink_to(old)
    save(new, RECORD)
    save(link, RECORD)
    for file in (new, old):
        assert (load(file, MatchRecord), stat.S_IMODE(file.stat().st_mode)) == (RECORD, 0o600)
    assert link.is_symlink()


def test_the_problem_with_a_file_is_one_line_of_plain_text(tmp_path):
    file = tmp_path / "a\nb\u3000c.json"
    file.write_text(json.dumps({"\x1b[2K\r\x9b\u202e\nvalid": 1}))
    with pytest.raises(BadFile) as raised:
        load(file, MatchRecord)
    assert "a\\nb\u3000c.json" in str(raised.value)
    assert r"\x1b[2K\r\x9b\u202e\nvalid" in str(raised.value)


def test_an_unknown_field_may_be_a_newer_releases(tmp_path):
    (tmp_path / "new.json").write_text('{"seed": "s", "clocks": {}}')
    with pytest.raises(BadFile, match=r'"clocks".*newer release'):
        load(tmp_path / "new.json", MatchRecord)


def test_a_failed_save_leaves_no_copy_of_the_secrets(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(IsADirectoryError):
        save(tmp_path / "folder", RECORD)
    assert list(tmp_path.rglob("*")) == [tmp_path / "folder"]
