"""Using a tool, an idol, a spell or Terror. A tool or a spell works once in a fight, and stays on the sheet."""

from collections.abc import Sequence

from service.core.names import did_you_mean, fold
from service.core.refusal import Refusal
from service.grunt.actions.idols import declare_rite
from service.grunt.actions.saves import must_be_terrifying
from service.grunt.content.powers import SPELLS, effects_of
from service.grunt.content.weirdness import WEIRD, WEIRDER
from service.grunt.encounter.blows import enemy
from service.grunt.encounter.effects import unleash
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import Anyone, Field
from service.grunt.encounter.grid import Square
from service.grunt.encounter.kit import TERROR, approach_of, reach_of
from service.grunt.encounter.movement import close_in
from service.grunt.encounter.orders import Action
from service.grunt.encounter.saving import check_inside
from service.grunt.encounter.wounds import scare
from service.grunt.model.items import find
from service.grunt.model.powers import GearEffect

Mark = tuple[Square, Anyone | None]


def use_tool(field: Field, orc: Anyone, action: Action) -> None:
    _must_be_orc(orc, "tools")
    tools = orc.sheet.tools
    if not tools:
        raise Refusal("not_carried", f"'{orc.id}' carries no tool. Give it one first.")
    tool = find(tools, action.tool, "tool") if action.tool else tools[0]
    effects = effects_of(tool)
    if effects:
        _must_be_unspent(orc, tool.id, sum(each.id == tool.id for each in tools))
    if mark := _take_aim(field, orc, action, tool.name, effects):
        orc.spent += (tool.id,) if effects else ()
        field.events.append(Note("uses", orc.name, tool.name, whom=_whom(orc, mark)))
        _work(field, orc, tool.name, effects, mark, tool.description)


def use_idol(field: Field, orc: Anyone, action: Action) -> None:
    _must_be_orc(orc, "idols")
    supplied = len(field.dice.unused().get("idol", ())) if field.dice.supplied else 0
    rite = declare_rite(orc.sheet, action.idol, action.count, supplied)
    idol, effects = rite.idol, effects_of(rite.idol)
    if not (mark := _take_aim(field, orc, action, idol.name, effects)):
        return
    result = rite.roll(field.dice)
    if result.success:
        field.events.append(Note("calls", orc.name, idol.name))
        _work(field, orc, idol.name, effects, mark, idol.effect or idol.description)
    else:
        field.events.append(Note("calls_in_vain", orc.name, idol.name))
    if result.weirdness:
        table = WEIRD if result.weirdness == 1 else WEIRDER
        omen = table[field.dice.pick("weirdness", len(table))]
        field.events.append(Note("weird" if table is WEIRD else "weirder", thing=omen.description or ""))
        unleash(field, orc, omen.name, omen.effects, orc.at)


def cast(field: Field, caster: Anyone, action: Action) -> None:
    known = (caster.sheet.spells or ()) if caster.side == "foes" else ()
    id = next((id for id in known if fold(id) == fold(action.spell or "")), None)
    if id is None:
        advice = did_you_mean(action.spell or "", known) or f" It has: {', '.join(known) or 'none'}."
        raise Refusal("not_carried", f"'{caster.id}' has no spell '{action.spell}'.{advice}")
    spell = SPELLS[id]
    _must_be_unspent(caster, id, 1)
    if mark := _take_aim(field, caster, action, spell.name, spell.effects):
        caster.spent += (id,)
        field.events.append(Note("casts", caster.name, spell.name, whom=_whom(caster, mark)))
        _work(field, caster, spell.name, spell.effects, mark, None)


def terrify(field: Field, orc: Anyone, action: Action) -> None:
    if orc.side != "orcs":
        raise Refusal("talent_needed", f"'{orc.id}' is a foe, and orcs have no morale to break. Attack instead.")
    must_be_terrifying(orc.sheet, "Attack instead, or try an Ego save.")
    target = enemy(field, orc, action)
    if _take_aim(field, orc, action, "Terror", TERROR):
        scare(field, target, orc.sheet)


def _take_aim(field: Field, user: Anyone, action: Action, name: str, effects: tuple[GearEffect, ...]) -> Mark | None:
    """Close in and spend the action. None if something on the way stopped it."""
    target = field.named(action.target) if action.target else None
    reach = reach_of(effects)
    if target and not target.standing and not (target.status == "down" and any(e.kind == "heal" for e in effects)):
        raise Refusal("bad_target", f"'{target.id}' is {target.status}. Choose someone who is standing.")
    if action.to:
        check_inside(action.to, field.area, "The aim")
    at = target.at if target else action.to
    if not at and reach and not effects[0].helps:
        raise Refusal("bad_target", f"'{name}' must be aimed. Give it a target, or a square in `to`.")
    if at and effects:
        approach = approach_of(effects)
        if not (approach or at == user.at):
            raise Refusal("bad_target", f"'{name}' works only on its user. Leave out the target.")
        if not close_in(field, user, at, approach, target.id if target else str(list(at))):
            return None
    user.acted = True
    return (at, target) if at else (user.at, user)


def _work(field: Field, user: Anyone, name: str, effects: Sequence[GearEffect], mark: Mark, words: str | None) -> None:
    before = len(field.events)
    unleash(field, user, name, effects, *mark)
    if not effects:
        field.events.append(Note("described", thing=words) if words else Note("judged"))
    elif len(field.events) == before:
        field.events.append(Note("nobody"))


def _whom(user: Anyone, mark: Mark) -> str:
    target = mark[1]
    return target.name if target and target is not user else ""


def _must_be_orc(figure: Anyone, things: str) -> None:
    if figure.side != "orcs":
        raise Refusal("not_carried", f"'{figure.id}' is a foe, and only orcs carry {things}. Attack, or cast a spell.")


def _must_be_unspent(user: Anyone, id: str, copies: int) -> None:
    if user.spent.count(id) >= copies:
        detail = f"'{user.id}' has used '{id}' in this fight. Do something else, or take it out of `spent`."
        raise Refusal("already_used", detail)
