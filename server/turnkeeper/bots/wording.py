"""Reasons in words."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from turnkeeper.engine.game import Game
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.engine.reasons import Explainer, Reason


def sentence(game: Game, reasons: list[Reason], language: Language) -> str:
    """One sentence for one or two reasons, and an empty one for none."""
    if not reasons:
        return ""
    explainer = game.explainer()
    frames: dict[str, str] = _texts(explainer.texts, language)["sentence"]
    clauses = [_clause(explainer, reason, language) for reason in reasons]
    frame = "_and_".join(["conditional" if reason.conditional else "plain" for reason in reasons])
    return frames[frame].format(*clauses)


def _clause(explainer: Explainer, reason: Reason, language: Language) -> str:
    texts = _texts(explainer.texts, language)
    clauses: dict[str, str] = texts["reason"]
    endings: dict[str, str] = texts["ending"]
    clause = clauses.get(f"{reason.id}_one", "") if reason.amount == 1 else ""
    subject = reason.subject and (endings.get(reason.subject) or explainer.name(reason, language))
    return (clause or clauses[reason.id]).format(subject=subject, amount=reason.amount)


@cache
def _texts(package: str, language: Language) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(f"reasons.{LANGUAGES[language]}.toml").read_text(encoding="utf-8"))
