"""What can be asked of an encounter."""

from typing import Annotated, Literal

from msgspec import Struct

from service.grunt.encounter.document import Placed
from service.grunt.encounter.grid import Square
from service.grunt.model.talents import Ability, Task

Deed = Literal["move", "attack", "group_attack", "idol", "tool", "spell", "terror", "save", "end"]
GmDeed = Literal["harm", "heal", "join", "leave"]
Until = Literal["turn", "side", "end"]


class Action(Struct, omit_defaults=True):
    """Something for a fighter or its side to do. Send it to `/encounter/act` as it is."""

    do: Annotated[Literal[Deed, "auto"], "What to do."]
    actor: Annotated[str | None, "Who does it; absent when it is for the whole side."] = None
    target: Annotated[str | None, "To whom."] = None
    weapon: Annotated[str | None, "With which weapon."] = None
    to: Annotated[Square | None, "The square to move to or aim at."] = None
    toward: Annotated[str | None, "Whom to move toward."] = None
    idol: Annotated[str | None, "Which idol."] = None
    tool: Annotated[str | None, "Which tool."] = None
    spell: Annotated[str | None, "Which spell."] = None
    count: Annotated[int | None, "How many idol dice."] = None
    until: Annotated[Until | None, "How far the tactics play."] = None
    advantage: Annotated[bool, "Whether the roll has advantage."] = False
    disadvantage: Annotated[bool, "Whether it has disadvantage."] = False
    modifier: Annotated[int, "A flat bonus or penalty to it."] = 0
    ability: Annotated[Ability | None, "The ability that a save tests."] = None
    task: Annotated[Task | None, "What the save is for."] = None
    text: Annotated[str | None, "What the fighter tries, in words."] = None
    keep_turn: Annotated[bool, "Whether the side's turn stays open afterwards."] = False
    or_auto: Annotated[bool, "Whether the tactics step in if its target is out of reach or already gone."] = False


class Fiat(Struct, frozen=True):
    """Something that the GM does, at any time."""

    do: GmDeed
    targets: tuple[str, ...] = ()
    amount: str = "0"
    orcs: tuple[Placed, ...] = ()
    foes: tuple[Placed, ...] = ()


Order = Action | Fiat
