"""What each kind of gear effect does to the field."""

from collections.abc import Sequence

from service.dice.damage import parse
from service.grunt.actions.saves import Save, foe_save
from service.grunt.encounter.document import Hazard
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import Anyone, Field, within
from service.grunt.encounter.grid import FEET, Square
from service.grunt.encounter.movement import land, push, suffer
from service.grunt.encounter.wounds import afflict, heal, scare, wound
from service.grunt.model import limits
from service.grunt.model.powers import GearEffect
from service.grunt.model.talents import Ability


def unleash(
    field: Field, user: Anyone, name: str, effects: Sequence[GearEffect], at: Square, target: Anyone | None = None
) -> None:
    """Each effect in turn: where it was aimed, or, if it has no range, where its user stands."""
    for effect in effects:
        centre, chosen = (at, target) if effect.range else (user.at, user)
        if effect.kind in ("trap", "fire"):
            _lay(field, user, name, effect, centre)
            continue
        victims = caught(field, user, effect, centre, chosen)
        amount = parse(effect.amount).roll(field.dice, _purpose(effect)) if effect.amount and victims else 0
        for victim in victims:
            if not (effect.save and _resists(field, victim, effect.save)):
                _apply(field, user, effect, victim, amount)


def caught(field: Field, user: Anyone, effect: GearEffect, centre: Square, chosen: Anyone | None) -> list[Anyone]:
    """Whom an effect touches. What bursts from its user spares the user, unless it helps."""
    if effect.radius:
        field.work += len(field.taken) // 4
        found = within([*field.orcs, *field.foes], centre, effect.radius // FEET)
        if not (effect.range or effect.helps) and user in found:
            found.remove(user)
    else:
        chosen = chosen or field.taken.get(centre)
        found = [chosen] if chosen and (chosen.standing or (effect.kind == "heal" and chosen.status == "down")) else []
    if effect.kind == "scare":
        return [each for each in found if each.side == "foes"]
    if effect.only:
        return [each for each in found if (each.side == user.side) == (effect.only == "friends")]
    return found


def _purpose(effect: GearEffect) -> str:
    return "heal" if effect.kind == "heal" else "damage"


def _resists(field: Field, victim: Anyone, ability: Ability) -> bool:
    if victim.side == "orcs":
        saved = Save(victim.sheet, ability).roll(field.dice)
        natural, under, success = saved.natural, saved.under, saved.success
    else:
        success, natural, under = foe_save(field.dice, victim.sheet)
    if success:
        field.events.append(Note("resists", victim.name, ability.title(), natural, under))
    return success


def _apply(field: Field, user: Anyone, effect: GearEffect, victim: Anyone, amount: int) -> None:
    field.work += victim.kit.effort
    if effect.kind == "harm":
        wound(field, victim, amount, user)
    elif effect.kind == "heal":
        heal(field, victim, amount)
    elif effect.kind == "scare":
        scare(field, victim)
    elif effect.condition:
        afflict(field, victim, effect.condition, effect.rounds or 1)
    elif feet := push(field, victim, user.at, effect.feet or 0):
        field.events.append(Note("pushed", victim.name, number=feet))
        land(field, victim)


def _lay(field: Field, user: Anyone, name: str, effect: GearEffect, centre: Square) -> None:
    """It works at once on whoever is there. Past the limit, the oldest thing on the ground gives out."""
    hazard = Hazard(
        kind="trap" if effect.kind == "trap" else "fire",
        name=name,
        at=centre,
        radius=effect.radius,
        amount=effect.amount or "0",
        condition=effect.condition,
        rounds=effect.rounds,
        by=user.id,
    )
    field.ground = (*field.ground, hazard)[-limits.HAZARDS :]
    everyone: list[Anyone] = field.enemies(user) if hazard.kind == "trap" else [*field.orcs, *field.foes]
    victims = [each for each in everyone if hazard.covers(each.at)]
    if hazard.kind == "fire" or not victims:
        field.events.append(Note(hazard.kind, thing=str(list(centre)), number=effect.rounds or 0))
    for victim in victims if hazard.kind == "fire" else victims[:1]:
        suffer(field, victim, hazard)
