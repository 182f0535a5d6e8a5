"""The actions of an encounter as input. Each `do` has its own fields."""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from service.api.grunt.encounter_input import SQUARE, foe_entries, orc_entries
from service.api.schema.annotations import sheet_fields
from service.api.schema.fields import DamageDice, Flag, Id, Name, Text, WholeNumber, expected
from service.api.schema.shapes import Either, Fields, ListOf, Nested, Shape, needing
from service.core.refusal import Refusal
from service.grunt.encounter.orders import Action, Fiat, Order, Until
from service.grunt.model import limits
from service.grunt.model.talents import Ability, Task

_FIELDS: Fields = {
    **sheet_fields(
        Action,
        {"until": "turn"},
        actor=Name(),
        target=Name(),
        weapon=Name(),
        to=SQUARE,
        toward=Name(),
        idol=Name(),
        tool=Name(),
        spell=Name(),
        count=WholeNumber(1, limits.IDOL_DICE),
        until=Id(get_args(Until)),
        advantage=Flag(),
        disadvantage=Flag(),
        modifier=WholeNumber(-limits.BONUS, limits.BONUS),
        ability=Id(get_args(Ability)),
        task=Id(get_args(Task)),
        text=Text(),
        keep_turn=Flag(),
        or_auto=Flag(),
    ),
    "targets": ListOf(Name(), limits.FIGHT_ORCS + limits.FIGHT_FOES, least=1).saying("Their ids."),
    "amount": DamageDice().saying("A number, or dice that are rolled once for all."),
    "orcs": orc_entries(0).saying("The orcs who arrive, as `/encounter` takes them."),
    "foes": foe_entries(0).saying("The foes who arrive, as `/encounter` takes them."),
}
_ROLL = ("advantage", "disadvantage", "modifier")
_TURN = ("keep_turn", "or_auto")


def _action(do: Any, **given: Any) -> Action:
    action = Action(do, **given)
    if action.to and (action.toward or action.target):
        raise Refusal("conflicting_options", "Send either a square in `to` or a fighter's id, not both.")
    if do == "move" and not (action.to or action.toward):
        raise Refusal("bad_target", "A move needs a square in `to`, or an id in `toward`.")
    if do == "auto":
        action.until = action.until or "turn"
        if action.actor and action.until != "turn":
            raise Refusal("conflicting_options", "An actor has only its own turn. Leave out actor or until.")
    return action


def _fiat(do: Any, **given: Any) -> Fiat:
    if do == "join" and not any(given.values()):
        raise Refusal("bad_side", "Nobody joins. List some orcs or foes.")
    return Fiat(do, **given)


class _Form(NamedTuple):
    words: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    build: Callable[..., Order] = _action


def _shape(do: str, form: _Form) -> Nested:
    own = {name: _FIELDS[name] for name in form.needs + form.takes}
    fields = needing({"do": Id((do,)).saying(form.words), **own}, "do", *form.needs)
    return Nested(Shape(f"Do{do.title().replace('_', '')}", form.words, fields, form.build))


_FORMS = {
    "move": _Form("Move up to its speed. More, up to double, spends the action.", ("actor",), ("to", "toward", *_TURN)),
    "attack": _Form("Attack, first moving into reach.", ("actor", "target"), ("weapon", *_ROLL, *_TURN)),
    "group_attack": _Form("Attack the target's crowd of lesser foes.", ("actor", "target"), ("weapon", *_ROLL, *_TURN)),
    "idol": _Form("Use an idol or a staff.", ("actor",), ("idol", "target", "to", "count", *_TURN)),
    "tool": _Form("Use a tool. Each works once in a fight.", ("actor",), ("tool", "target", "to", *_TURN)),
    "spell": _Form("Cast a foe's spell. Each works once in a fight.", ("actor", "spell"), ("target", "to", *_TURN)),
    "terror": _Form("Force a foe within 60 ft to test its morale.", ("actor", "target"), _TURN),
    "save": _Form("Try anything else, for the GM to judge.", ("actor", "ability"), ("task", "text", *_ROLL, *_TURN)),
    "end": _Form("End a fighter's turn or, with no actor, the whole side's.", takes=("actor", *_TURN)),
    "auto": _Form("Let the house tactics play.", takes=("until", "actor")),
    "harm": _Form("The GM deals damage. Armor counts.", ("targets", "amount"), build=_fiat),
    "heal": _Form("The GM restores HP, even to the fallen.", ("targets", "amount"), build=_fiat),
    "join": _Form("The GM brings in more fighters.", takes=("orcs", "foes"), build=_fiat),
    "leave": _Form("The GM takes fighters out, as if they had fled.", ("targets",), build=_fiat),
}
_DO = Shape("", "", {"do": Id(_FORMS).saying(f"One of: {', '.join(_FORMS)}.", required=True)})


def _form_of(value: Any) -> str:
    if not isinstance(value, dict):
        expected('an object such as {"do": "end"}', value)
    do: str = _DO.read({"do": value.get("do")})["do"]
    return do


ORDERS = ListOf(Either({do: _shape(do, form) for do, form in _FORMS.items()}, _form_of), limits.ACTIONS)
