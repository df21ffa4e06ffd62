"""`turnkeeper verify`"""

import re
from pathlib import Path

import click


def _sha256(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> str:
    digits = "".join((typed or "").split()).lower()
    if typed is not None and not re.fullmatch("[0-9a-f]{64}", digits):
        raise click.BadParameter(f"{typed!r} is not 64 hexadecimal digits")
    return digits


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--commitment", metavar="HEX", callback=_sha256, help="The seed's SHA-256, as a player was shown it.")
@click.option("--digest", metavar="HEX", callback=_sha256, help="The outcome's digest, as a player was shown it.")
@click.option("--viewer", help="Also print what this seat, or the spectator, saw happen.")
@click.option("--language", default="en", show_default=True, help="Of those events: en or ja.")
@click.option("--json", "as_json", is_flag=True, help="Print the VerifyMatchResponse, with the viewer's whole steps.")
def verify(
    paths: tuple[Path, ...], commitment: str, digest: str, viewer: str | None, language: str, as_json: bool
) -> None:
    """Replay a match record, several, or a folder of them, with no server or key.

    Exits with 1 if a record is not valid, and with 3 if one has a result but there is no digest to confirm that.
    """
    from turnkeeper.cli import audit
    from turnkeeper.v1.referee_pb2 import Audience

    if len(paths) == 1 and not paths[0].is_dir():
        audience = None if viewer is None else Audience(viewers=[viewer], language=language)
        raise SystemExit(audit.one(paths[0], commitment, digest, audience, as_json))
    if commitment or digest or viewer is not None:
        raise click.UsageError("--commitment, --digest and --viewer are for one file")
    raise SystemExit(audit.many(paths, as_json))
