"""Finds record files and replays them in this process, for the commands that need no server or key."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
from rich.console import Console
from rich.progress import track

from turnkeeper.api import records
from turnkeeper.api.codecs import codec_of
from turnkeeper.api.refusals import error_message
from turnkeeper.api.setups import read_setup, setup_message
from turnkeeper.engine.errors import BadRequest, Refusal
from turnkeeper.engine.languages import read_language
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.files import BadFile, load


class Replay(NamedTuple):
    record: pb.MatchRecord
    verdict: pb.VerifyMatchResponse

    def setup(self) -> pb.Setup:
        """With its defaults and seats spelled out."""
        return setup_message(read_setup(self.record.setup))

    def problem(self) -> str:
        """Why the record is not valid."""
        legal, error = self.verdict.legal_actions, self.verdict.error
        place = f"action {legal + 1} (actions[{legal}]): " if legal < len(self.record.actions) else ""
        return f"{place}{error.reason}: {error.message}"


def replay(file: Path, audience: pb.Audience | None = None) -> Replay:
    """With every step, if there is an audience. Ends the command if the file cannot even be dealt."""
    try:
        return _replay(file, audience)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None


def replay_all(paths: Sequence[Path], audience: pb.Audience | None = None) -> Iterator[tuple[Path, Replay]]:
    """Each file, and each JSON file in or beneath a folder, once. One that cannot be dealt is simply not valid."""
    found = [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]
    console = Console(stderr=True)
    files = {file.resolve(): file for file in found}.values()
    for file in track(files, "Records", console=console, transient=True) if console.is_terminal else files:
        try:
            yield file, _replay(file, audience)
        except Refusal as refusal:
            yield file, Replay(pb.MatchRecord(), pb.VerifyMatchResponse(error=error_message(refusal)))


def catalog(setup: pb.Setup, language: str = "") -> pb.GetCatalogResponse:
    checked = read_setup(setup)
    return codec_of(checked.game).catalog(checked, read_language(language))


def _files_in(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.rglob("*") if file.suffix.lower() == ".json" and file.is_file())
    if not files:
        raise click.ClickException(f"there is no .json file in {folder}")
    return files


def _replay(file: Path, audience: pb.Audience | None) -> Replay:
    try:
        request = pb.VerifyMatchRequest(record=load(file, pb.MatchRecord), audience=audience)
    except BadFile as error:
        raise BadRequest(str(error)) from None
    verdict = pb.VerifyMatchResponse.FromString(records.verify(request))
    while verdict.next_step:
        request.first_step, verdict.next_step = verdict.next_step, 0
        verdict.MergeFromString(records.verify(request))
    return Replay(request.record, verdict)
