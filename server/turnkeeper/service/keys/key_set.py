"""Both of a server's key files."""

from pathlib import Path

from turnkeeper.service.keys.watched import WatchedApiKeys, WatchedRing


class KeySet:
    """Raises KeyFileError if a file is bad from the start. It can be pickled for a new worker."""

    def __init__(self, seal_keys: Path, api_keys: Path | None) -> None:
        self.ring = WatchedRing(seal_keys)
        self.api_keys = WatchedApiKeys(api_keys) if api_keys else None

    def refresh(self) -> None:
        self.ring.refresh()
        if self.api_keys is not None:
            self.api_keys.refresh()

    def tenant_count(self) -> int:
        return 1 if self.api_keys is None else len(set(self.api_keys.current.tenants()))

    def trouble(self) -> dict[str, bool]:
        """For each file, whether something is wrong with it now."""
        return {"seal_keys": bool(self.ring.problem), "api_keys": bool(self.api_keys and self.api_keys.problem)}
