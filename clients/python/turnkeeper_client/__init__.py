"""A client for the Turnkeeper server. Messages are those of `turnkeeper.v1.referee_pb2`."""

from turnkeeper_client.channels import SERVICE_CONFIG
from turnkeeper_client.client import AsyncClient, Client
from turnkeeper_client.errors import Refused
from turnkeeper_client.files import BadFile, load, save
from turnkeeper_client.requests import action, deciding, setup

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
