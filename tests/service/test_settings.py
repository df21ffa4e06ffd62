"""Options that would give something away, or silently do nothing, stop the server from starting."""

from pathlib import Path

import pytest

from tests.support.server import FREE_PORTS, turnkeeper
from turnkeeper.service.settings import Settings, StartError


@pytest.mark.parametrize("origin", ["*", " * "])
def test_every_origin_may_call_only_with_api_keys(origin):
    Settings(allow_origin=(origin,), api_keys=Path("api-keys")).check()
    with pytest.raises(StartError, match="any web page"):
        Settings(allow_origin=(origin,)).check()


@pytest.mark.parametrize(
    "origin", ["*/", "null", "localhost:5173", "https://*.example", "https://a.example/play", "https://a,https://b"]
)
def test_what_is_not_one_origin_is_refused(origin):
    good = (" https://Table.example/", "http://[::1]:5173", "capacitor://localhost")
    Settings(allow_origin=good).check()
    with pytest.raises(StartError, match="is not one origin"):
        Settings(allow_origin=(*good, origin)).check()


@pytest.mark.parametrize("option", ["seal_keys", "api_keys", "tls_key"])
def test_the_web_root_may_hold_no_key(tmp_path, option):
    (tmp_path / "site").mkdir()
    (tmp_path / "link").symlink_to("site")
    Settings(web_root=tmp_path / "link", **{option: tmp_path / "site-keys"}).check_web_root()
    with pytest.raises(StartError, match="would publish"):
        Settings(web_root=tmp_path / "link", **{option: tmp_path / "site/private/keys"}).check_web_root()


def test_nor_the_default_key_ring(tmp_path):
    done = turnkeeper("serve", *FREE_PORTS, "--web-root", tmp_path, env={"XDG_STATE_HOME": str(tmp_path)})
    assert done.returncode == 1
    assert "would publish" in done.stderr
