"""The one step by which every fight advances, whether a player or the tactics chose the action."""

from collections.abc import Callable, Collection, Sequence
from typing import cast

from service.core.refusal import Refusal
from service.dice.damage import parse
from service.dice.source import Dice
from service.grunt.actions.saves import Save
from service.grunt.encounter import blows, gear, movement, muster, tactics, wounds
from service.grunt.encounter.document import Encounter
from service.grunt.encounter.events import Note, Turn
from service.grunt.encounter.field import Anyone, Field, ids
from service.grunt.encounter.length import check_length, check_told
from service.grunt.encounter.orders import Action, Deed, Fiat, GmDeed, Order
from service.grunt.encounter.rounds import next_to_act, settle
from service.grunt.encounter.saving import load

TO_THE_END = Action("auto", until="end")

_NO_MARK = ("bad_target", "bad_square", "bad_group", "out_of_range")


def act(encounter: Encounter, orders: Sequence[Order], dice: Dice) -> tuple[Field, list[Turn]]:
    """The field after these orders, and what happened. The encounter is untouched, so a refusal undoes them all."""
    field = load(encounter, dice)
    check_length(field, orders)
    turns: list[Turn] = []
    field.turns = turns
    stood: set[Anyone] = set()
    for index, order in enumerate(orders):
        if not field.winner:
            stood.update(field.orcs, field.foes)
        try:
            step(field, order, stood)
        except Refusal as refusal:
            refusal.facts["action"] = index
            raise
    return field, turns


def step(field: Field, order: Order, stood: Collection[Anyone] = ()) -> None:
    """`stood` are those who have been fighting at some point since the order was given."""
    if isinstance(order, Fiat):
        _rule(field, order)
    elif order.do == "auto":
        _auto(field, order)
    elif order.or_auto or _overtaken(field, order, stood):
        _or_auto(field, order)
    else:
        _order(field, order)


def _order(field: Field, action: Action) -> None:
    """A caller's action. Those of the tactics need none of this checking of who may act."""
    if field.winner:
        advice = "Raise max_rounds to play on" if field.orcs and field.foes else "Heal someone, or have others join"
        raise Refusal("fight_is_over", f"The fight is over. {advice}.")
    _perform(field, _actor(field, action) if action.actor else None, action)


def _perform(field: Field, actor: Anyone | None, action: Action, by_tactics: bool = False) -> Anyone | None:
    """Gives whoever is next to act, if anyone is. The tactics' short moves are told with what they lead to."""
    round = field.round
    if actor:
        _DEEDS[action.do](field, actor, action)
        field.work += actor.kit.effort + 2
    else:
        field.events.append(Note("side_ends", field.side))
        for figure in field.standing(field.side):
            figure.acted = figure.ended = True
    following = settle(field, not action.keep_turn)
    if field.turns is None:
        field.events.clear()
    elif not (by_tactics and isinstance(last := field.events[-1], Note) and last.what == "moves"):
        _record(field, round, cast(Deed, action.do), actor.id if actor else None, action.target or action.toward)
    return following


def _actor(field: Field, action: Action) -> Anyone:
    """Whoever has acted may still use up its move, for as long as its side's turn is open."""
    actor = field.named(action.actor or "")
    if actor.standing and actor.side == field.side and (not actor.acted or action.do in ("move", "end")):
        return actor
    waiting = [each for each in field.standing(field.side) if not each.acted]
    advice = f"Still to act: {ids(waiting)}." if waiting else "All have acted: move one, or end the side."
    if not actor.standing:
        raise Refusal("not_standing", f"'{actor.id}' is {actor.status}. {advice}")
    if actor.side != field.side:
        raise Refusal("not_its_turn", f"It is the {field.side}' turn, and '{actor.id}' is not one of them. {advice}")
    raise Refusal("already_acted", f"'{actor.id}' has spent its action this round. {advice}")


def _record(field: Field, round: int, do: Deed | GmDeed, actor: str | None = None, aim: str | None = None) -> None:
    assert field.turns is not None
    log = field.dice.log or []
    field.turns.append(Turn(round, do, actor, aim and field.named(aim).id, field.events, log[field.told :]))
    field.events, field.told = [], len(log)
    check_told(field)


def _auto(field: Field, action: Action) -> None:
    """The tactics choose, and each choice is performed like anyone's. Once the fight is over it does nothing."""
    if field.winner:
        return
    side, until = field.side, action.until
    first = actor = _actor(field, action) if action.actor else next_to_act(field)
    if first is None:
        actor = _perform(field, None, Action("end"))
    if until == "turn":
        while first and first.standing and not first.acted and field.side == side and not field.winner:
            _perform(field, first, tactics.choose(field, first), by_tactics=True)
        return
    while actor and (until == "end" or field.side == side) and field.work < field.allowance:
        actor = _perform(field, actor, tactics.choose(field, actor), by_tactics=True)


def _overtaken(field: Field, action: Action, stood: Collection[Anyone]) -> bool:
    """Whether an order given before the dice fell now finds its target gone, its actor down or the fight over."""
    named = [field.named(id) for id in (action.actor, action.target) if id]
    if not stood or any(each not in stood for each in named):
        return False
    return bool(field.winner) or not all(each.standing for each in named)


def _or_auto(field: Field, action: Action) -> None:
    """The log says why an order was not carried out."""
    try:
        _order(field, action)
    except Refusal as refusal:
        if refusal.reason not in (*_NO_MARK, "fight_is_over", "not_standing"):
            raise
        if not action.actor:  # a side's turn is as over as the fight
            return
        actor = field.named(action.actor)
        if refusal.reason in _NO_MARK:
            field.events.append(Note("thinks_again", actor.name))
            _auto(field, Action("auto", actor.id, until="turn"))
        else:
            field.events.append(Note("too_late" if actor.standing else "cannot_act", actor.name))
            _record(field, field.round, "end", actor.id)


def _save(field: Field, orc: Anyone, action: Action) -> None:
    if orc.side != "orcs":
        raise Refusal("bad_side", f"Only an orc makes saves. The GM judges what '{orc.id}' does: end its turn.")
    assert action.ability is not None
    save = Save(orc.sheet, action.ability, action.task, action.advantage, action.disadvantage, action.modifier)
    orc.acted = True
    if action.text:
        field.events.append(Note("tries", orc.name, action.text))
    field.events.append(save.roll(field.dice))


def _end(field: Field, actor: Anyone, action: Action) -> None:
    field.events.append(Note("waits", actor.name))
    actor.acted = actor.ended = True


_DEEDS: dict[str, Callable[[Field, Anyone, Action], None]] = {
    "move": movement.move,
    "attack": blows.attack,
    "group_attack": blows.group_attack,
    "idol": gear.use_idol,
    "tool": gear.use_tool,
    "spell": gear.cast,
    "terror": gear.terrify,
    "save": _save,
    "end": _end,
}


def _rule(field: Field, fiat: Fiat) -> None:
    """The GM's word. It leaves open a turn that `keep_turn` holds open."""
    round, held_open = field.round, not field.winner and not next_to_act(field)
    targets = list(dict.fromkeys(map(field.named, fiat.targets)))
    if fiat.do == "join":
        muster.join(field, fiat.orcs, fiat.foes)
    amount = parse(fiat.amount).roll(field.dice, "heal" if fiat.do == "heal" else "damage")
    for target in targets:
        if fiat.do == "heal":
            wounds.heal(field, target, amount)
        elif target.status == "dead":
            field.events.append(Note("already_dead", target.name))
        elif fiat.do == "harm":
            wounds.wound(field, target, amount)
        elif target.fled:
            field.events.append(Note("already_left", target.name))
        else:
            field.events.append(Note("leaves", target.name))
            wounds.leave(field, target)
    settle(field, may_pass=not held_open)
    _record(field, round, fiat.do)
