"""A client for the Turnkeeper server. Messages are those of `turnkeeper.v1.referee_pb2`."""

from importlib import import_module
from typing import TYPE_CHECKING

from turnkeeper_client.files import BadFile, load, save

__all__ = [
    "SERVICE_CONFIG",
    "AsyncClient",
    "BadFile",
    "Client",
    "Refused",
    "action",
    "deciding",
    "load",
    "save",
    "setup",
]

if TYPE_CHECKING:
    from turnkeeper_client.channels import SERVICE_CONFIG
    from turnkeeper_client.client import AsyncClient, Client
    from turnkeeper_client.errors import Refused
    from turnkeeper_client.requests import action, deciding, setup
else:
    # These are imported on first use, so that a program that only reads and writes files loads no gRPC.
    _MODULES = {
        "SERVICE_CONFIG": "channels",
        "AsyncClient": "client",
        "Client": "client",
        "Refused": "errors",
        "action": "requests",
        "deciding": "requests",
        "setup": "requests",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_MODULES]
