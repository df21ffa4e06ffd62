import stat

import pytest

from turnkeeper.v1.referee_pb2 import MatchRecord
from turnkeeper_client import load, save

RECORD = MatchRecord(seed="a secret")


def test_saving_again_keeps_a_file_private_and_a_link_a_link(tmp_path):
    file, link = tmp_path / "match.json", tmp_path / "latest.json"
    file.touch(0o600)
    link.symlink_to(file)
    save(link, RECORD)
    assert (load(file, MatchRecord), stat.S_IMODE(file.stat().st_mode)) == (RECORD, 0o600)
    assert link.is_symlink()


def test_a_failed_save_leaves_no_copy_of_the_secrets(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(IsADirectoryError):
        save(tmp_path / "folder", RECORD)
    assert list(tmp_path.rglob("*")) == [tmp_path / "folder"]
