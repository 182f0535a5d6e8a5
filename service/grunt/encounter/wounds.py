"""Harm, healing, conditions and flight, on orcs and foes alike."""

from msgspec import structs

from service.grunt.actions.harm import after_armor, harm
from service.grunt.actions.saves import morale
from service.grunt.encounter.events import Note
from service.grunt.encounter.field import Anyone, Field, Figure
from service.grunt.encounter.grid import outward
from service.grunt.encounter.muster import free_square
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.powers import CONDITIONS, ConditionId


def wound(field: Field, victim: Anyone, damage: int, by: Anyone | None = None) -> None:
    """Damage with no attack roll. An orc's armor counts, as it does in `/damage`."""
    ward = victim.ward
    damage = after_armor(damage, ward)
    if victim.side == "orcs":
        harmed = harm(field.dice, victim.sheet, damage)
        field.update(victim, harmed.orc)
        field.events.append(harmed)
    else:
        field.update(victim, victim.sheet.hurt(damage))
        field.events.append(Note("wounded" if victim.sheet.hp else "killed", victim.name, "", damage, victim.sheet.hp))
    if ward:
        field.events.append(Note("warded", victim.name, number=ward))
    if by and by.side == "orcs" and victim.status == "dead":
        if not by.sheet.kills and not by.sheet.level:
            field.events.append(Note("first_kill", by.name))
        by.sheet = by.sheet.with_kills(1)


def heal(field: Field, patient: Anyone, amount: int) -> None:
    before = patient.sheet.hp
    if before == patient.max_hp:
        field.events.append(Note("unhurt", patient.name))
        return
    hp = min(patient.max_hp, before + amount)
    patient.sheet = structs.replace(patient.sheet, hp=hp)
    rises = hp > 0 and not patient.standing and not patient.fled
    if rises:
        field.stand_up(patient, free_square(field, outward(patient.at, field.area)))
    field.events.append(Note("raised" if rises else "healed", patient.name, "", hp - before, hp))


def afflict(field: Field, figure: Anyone, condition: ConditionId, rounds: int) -> None:
    """A condition does not stack: the longer one stands."""
    if figure.standing:
        figure.conditions = {**figure.conditions, condition: max(rounds, figure.conditions.get(condition, 0))}
        field.events.append(Note("afflicted", figure.name, CONDITIONS[condition].name.lower(), rounds))


def scare(field: Field, foe: Figure[Foe], by: Orc | None = None) -> None:
    tested = morale(field.dice, foe.sheet, by)
    field.events.append(tested)
    if tested.flees:
        leave(field, foe)


def leave(field: Field, figure: Anyone) -> None:
    figure.fled = True
    field.take_out(figure)
