"""`--with` and `--option`, which choose a game's variant. However they are typed, a variant has one form."""

from collections.abc import Callable
from typing import Any

import click

from turnkeeper.engine.names import tidy


def variant_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `expansions`, a sorted tuple, and `options`, a dict."""
    expansions = click.option(
        "--with",
        "expansions",
        multiple=True,
        metavar="EXPANSION",
        callback=lambda _context, _parameter, typed: _expansions(typed),
        help="agora, pantheon or total_war. May be repeated.",
    )
    options = click.option(
        "--option",
        "options",
        multiple=True,
        metavar="NAME=VALUE",
        callback=lambda _context, _parameter, typed: _options(typed),
        help="Such as prompts=quick.",
    )
    return expansions(options(command))


def _expansions(typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted({tidy(name.replace("-", " ")) for names in typed for name in names.split(",")} - {""}))


def _options(typed: tuple[str, ...]) -> dict[str, str]:
    options: dict[str, str] = {}
    for option in typed:
        name, _, value = map(tidy, option.partition("="))
        if not value:
            raise click.BadParameter(f"{option!r} is not NAME=VALUE")
        if options.setdefault(name, value) != value:
            raise click.BadParameter(f"{name!r} is given two values")
    return options
