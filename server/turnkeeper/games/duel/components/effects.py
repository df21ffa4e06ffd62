"""What a component does beyond its printed figures."""

from typing import Final, TypeAlias, final

from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.components.numbers import NONE, Colour


@final
class Effect:
    """One step that a component brings about. Give the field that its kind's `argument` names, and no other."""

    def __init__(
        self,
        kind: int,
        *,
        colour: Colour = NONE,
        section: int = NONE,
        tokens: int = 0,
        shields: int = 0,
        optional: bool = False,
    ) -> None:
        fields = {"colour": colour, "section": section, "tokens": tokens, "shields": shields, "optional": int(optional)}
        self.kind: Final = kind
        self.arg: Final = fields.get(KINDS[kind].argument, 0)
        if self.arg not in KINDS[kind].args:
            raise ValueError(f"the {KINDS[kind].argument} of {KINDS[kind].id} must be one of {KINDS[kind].args}")
        self.colour: Final = colour
        self.section: Final = section
        self.tokens: Final = tokens  # How many progress tokens are drawn; 0 for the whole box.
        self.shields: Final = shields
        self.optional: Final = KINDS[kind].may_pass(self.arg)


Effects: TypeAlias = tuple[Effect, ...]  # In the order that they resolve.
