"""Text for people. What comes from a file or a command line must not act on the terminal that shows it."""

import unicodedata

from turnkeeper.v1 import referee_pb2 as pb


def printable(text: str) -> str:
    r"""The text on one line, with every control or invisible character written as its escape.

    >>> print(printable("a\x1b[2J\nb"))
    a\x1b[2J\nb
    """
    return "".join(each if each.isprintable() or _is_space(each) else ascii(each)[1:-1] for each in text)


def variant_name(setup: pb.Setup) -> str:
    """Such as `quartermaster + total_war, prompts=quick`."""
    options = [f"{name}={value}" for name, value in sorted(setup.options.items())]
    return ", ".join([" + ".join([setup.game, *setup.expansions]), *options])


def _is_space(character: str) -> bool:
    """Python counts only the ASCII space as printable, but Japanese text has wide ones."""
    return unicodedata.category(character) == "Zs"
