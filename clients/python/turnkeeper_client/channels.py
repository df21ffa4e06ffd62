"""How a channel reaches its address, and when an API key may travel on it."""

import ipaddress
import re
from importlib.resources import files

import grpc

from turnkeeper_client.errors import Refused

DEFAULT_ADDRESS = "127.0.0.1:50051"
KEY_IN_CLEAR = "KEY_IN_CLEAR"
# Spreads calls over every address of the name. Retries UNAVAILABLE, and the CANCELLED that gRPC gives a call that
# arrives just as a server stops. Any gRPC client can use the same JSON.
SERVICE_CONFIG = files("turnkeeper_client").joinpath("service_config.json").read_text(encoding="utf-8")
_LARGEST_MESSAGE = 64 << 20
_ENDPOINT = re.compile(r"(?:\[(?P<ipv6>[\da-f:.]+)\]|(?P<host>[\w.]+))(?::\d+)?")

Options = list[tuple[str, str | int]]


def is_loopback(address: str) -> bool:
    """Whether every endpoint of a gRPC address is on this machine. No name is looked up, as its answer can change."""
    scheme, _, rest = address.partition(":")
    if scheme in ("unix", "unix-abstract"):
        return True
    if scheme in ("ipv4", "ipv6"):
        return all(map(_is_loopback_endpoint, rest.split(",")))
    return _is_loopback_endpoint(rest.removeprefix("///") if scheme == "dns" else address)


def proxy_options(address: str) -> Options:
    """Keeps loopback away from the proxy in `https_proxy` and its like, which gRPC would use for every address."""
    return [("grpc.enable_http_proxy", 0)] if is_loopback(address) else []


def channel_options(address: str) -> Options:
    return [
        ("grpc.service_config", SERVICE_CONFIG),
        ("grpc.max_receive_message_length", _LARGEST_MESSAGE),
        # gRPC retries only a request that fits in here, and its default is 256 KiB.
        ("grpc.per_rpc_retry_buffer_size", _LARGEST_MESSAGE),
        *proxy_options(address),
    ]


def check_key_is_protected(address: str, api_key: str | None, tls: grpc.ChannelCredentials | None) -> None:
    """Raises Refused if the key would leave this machine unencrypted."""
    if api_key and tls is None and not is_loopback(address):
        problem = (
            f"{address!r} is not a loopback address, so the API key would cross the network unencrypted; pass "
            "tls=grpc.ssl_channel_credentials(), or send_key_in_clear=True if something else protects the connection"
        )
        raise Refused(grpc.StatusCode.UNAUTHENTICATED, KEY_IN_CLEAR, problem)


def metadata(api_key: str | None) -> tuple[tuple[str, str], ...]:
    if not api_key:
        return ()
    key = api_key.strip()
    if not (key.isascii() and key.isprintable()):  # gRPC would fail each call as INTERNAL.
        problem = "the API key has a character that no key has, such as a curly quote or a line break"
        raise Refused(grpc.StatusCode.UNAUTHENTICATED, "BAD_API_KEY", problem)
    return (("authorization", f"Bearer {key}"),)


def _is_loopback_endpoint(endpoint: str) -> bool:
    parts = _ENDPOINT.fullmatch(endpoint.lower())
    host = parts["ipv6"] or parts["host"] if parts else endpoint
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
