"""The terminal's own words. Those of the games come from the server."""

import tomllib
from importlib.resources import files

from turnkeeper_client.text import printable


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The blanks stay text, since some hold what a person typed or a file was named."""
        text: str = self._texts[key][self.language]
        return text.format_map({name: printable(str(value)) for name, value in blanks.items()})
