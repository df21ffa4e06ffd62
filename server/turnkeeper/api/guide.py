"""Each game's how-to-play: an outline of topics and tips, filled with one language's texts."""

import tomllib
from importlib.resources import files
from typing import Any, Final

from turnkeeper.engine.game import Setup
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.v1 import guide_pb2 as pb

# For each game, the package that holds its `guide` folder.
_TEXTS: Final = {"duel": "turnkeeper.games.duel.texts", "quartermaster": "turnkeeper.games.quartermaster.texts"}


def guide(setup: Setup, language: Language) -> pb.Guide:
    """The topics of the game and of the setup's expansions, and the tips that lead to those topics."""
    outline, texts = _read(setup, "outline"), _read(setup, LANGUAGES[language])
    topics = [pb.GuideTopic(**topic, **texts["topics"][topic["id"]]) for topic in outline["topics"]]
    wanted = {topic.id: topic for topic in topics if not topic.expansion or topic.expansion in setup.expansions}
    tips = [pb.GuideTip(**tip, text=texts["tips"][tip["id"]]) for tip in outline["tips"] if tip["topic"] in wanted]
    return pb.Guide(topics=list(wanted.values()), tips=tips)


def _read(setup: Setup, name: str) -> dict[str, Any]:
    return tomllib.loads((files(_TEXTS[setup.game.id]) / "guide" / f"{name}.toml").read_text(encoding="utf-8"))
