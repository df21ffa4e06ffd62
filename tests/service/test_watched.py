from structlog.testing import capture_logs

from turnkeeper.service.keys.key_files import KeyFileError, Watched


def test_a_change_that_could_not_be_read_at_first_is_not_missed(tmp_path):
    """Or else a revoked key would stay valid until the file changed again."""
    file, faults = tmp_path / "keys", []

    def read(path):
        if faults:
            raise KeyFileError(faults.pop())
        return path.read_text()

    file.write_text("with the key")
    watched = Watched(file, read)
    file.write_text("without")
    faults += ["too many open files"] * 2
    seen = []
    with capture_logs() as logs:
        for _ in range(4):
            watched.refresh()
            seen.append(watched.current)
    assert seen == ["with the key", "with the key", "without", "without"]
    assert [line["event"] for line in logs] == ["keys_not_reloaded", "keys_reloaded"]
