"""Run a fight turn by turn, on a grid. The caller keeps the encounter between calls."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from flask import Blueprint
from msgspec import Struct

from service.api.grunt import examples
from service.api.grunt.encounter_input import AnEncounter
from service.api.grunt.encounter_orders import ORDERS
from service.api.grunt.fights import STREAM, FightRequest, Trials
from service.api.grunt.game import GRUNT, GruntCall
from service.api.openapi.links import hands_on
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.serving import api_call
from service.core.refusal import Refusal
from service.dice.source import Roll
from service.grunt.encounter.document import Encounter
from service.grunt.encounter.field import Field
from service.grunt.encounter.options import choices
from service.grunt.encounter.orders import Action, Deed, GmDeed, Order
from service.grunt.encounter.saving import load, save
from service.grunt.encounter.step import act
from service.grunt.encounter.trials import FightOdds, play_trials
from service.grunt.model.orc import Orc
from service.render.grunt import encounters, forecasts, turns
from service.render.markup import Block, Facts
from service.render.pages import Narrated, sections
from service.render.words import for_chat, opening, percent

blueprint = Blueprint("play_turn_by_turn", __name__)

_PURPOSES = ("attack", "damage", "cleave", "stray", "wear", "save", "morale", "idol", "weirdness", "heal")
_ANY_ACTIONS = [{"do": "auto", "until": "side"}]  # which every encounter accepts
# A call within these takes a few milliseconds.
_QUICK = 12  # fighters; and actions, each of the GM's targets counting as one
_QUICK_GROUND = 3


class ActRequest(Request, frozen=True, kw_only=True):
    encounter: AnEncounter
    actions: Annotated[tuple[Order, ...], "Done in order, all or none. Send `[]` to have an edit checked.", ORDERS]


class EncounterOddsRequest(Request, frozen=True, kw_only=True):
    encounter: AnEncounter
    trials: Trials = 1_000


class ActionOption(Struct, frozen=True, omit_defaults=True):
    """Something that can sensibly be done now."""

    action: Annotated[Action, "What to send."]
    label: Annotated[str, "The words for its button. Whose button it is, `action.actor` says."]
    hit: Annotated[float | None, "An attack's exact chance of hitting its target."] = None


class EncounterTurn(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One action, and all that came of it."""

    round: Annotated[int, "The round that it was in."]
    actor: Annotated[str | None, "The id of whoever acted; absent for the GM or a whole side."] = None
    action: Annotated[Literal[Deed, GmDeed], "What was done."]
    target: Annotated[str | None, "The id of whom it was aimed at."] = None
    summary: Annotated[str, "What happened."]
    rolls: Annotated[list[Roll], "Its dice."]


class EncounterResult(Narrated, frozen=True):
    """An encounter, and what can be done in it."""

    encounter: Annotated[Encounter, "Keep this, and send it back with the next actions."]
    options: Annotated[list[ActionOption], "What the side to act can sensibly do; empty once there is a winner."]


class ActResult(EncounterResult, frozen=True):
    """An encounter after some actions."""

    turns: Annotated[list[EncounterTurn], "What happened, in order."]
    orcs: Annotated[list[Orc] | None, "Once there is a winner: the orcs, ready for `/xp`."]


@sections.register
def _(result: EncounterResult) -> Iterator[Block]:
    played = result.turns if isinstance(result, ActResult) else []
    for round in dict.fromkeys(turn.round for turn in played):
        yield Facts(f"Round {round}", [("", turn.summary) for turn in played if turn.round == round])
    yield from encounters.field(result.encounter)
    names = {fighter.id: opening(fighter.name) for fighter in result.encounter.fighters}
    if result.options:
        yield Facts("Options", [(names.get(each.action.actor or "", "All"), _button(each)) for each in result.options])


def _button(option: ActionOption) -> str:
    return option.label if option.hit is None else f"{option.label} ({percent(option.hit)})"


def _options(field: Field) -> list[ActionOption]:
    return [ActionOption(each.action, for_chat(turns.label(each)), each.hit) for each in choices(field)]


def _check_rules(encounter: Encounter, call: GruntCall) -> None:
    if call.rules not in (GRUNT.default_rules, encounter.rules):
        raise Refusal("conflicting_options", "An encounter keeps its own rules. Edit those, and leave these out.")


def _is_large(sent: Mapping[str, Any]) -> bool:
    foes = (entry.get("foe", entry) if isinstance(entry, dict) else entry for entry in sent["foes"])
    return len(sent["orcs"]) + sum((each.get("count") or 1) if isinstance(each, dict) else 1 for each in foes) > _QUICK


def _is_long(sent: Mapping[str, Any]) -> bool:
    """A round of a small fight is quick: some actions, and the tactics for each side."""
    actions = sent["actions"]
    untils = [each["until"] for each in actions if each.get("until") not in (None, "turn")]
    if len(untils) > 2 or set(untils) - {"side"} or any(each.get("orcs") or each.get("foes") for each in actions):
        return True
    deeds, encounter = sum(len(each.get("targets") or [each]) for each in actions), sent["encounter"]
    return max(len(encounter["fighters"]), deeds) > _QUICK or len(encounter.get("ground") or ()) > _QUICK_GROUND


@blueprint.post("/encounter")
@api_call(GRUNT, example=examples.FIGHT, costly=_is_large)
@hands_on("encounter", actions=_ANY_ACTIONS)
def encounter(asked: FightRequest, call: GruntCall) -> Answer[EncounterResult]:
    """Start an encounter

    Puts both sides on a grid of 5 ft squares, and rolls nothing. Send the `encounter` to `/encounter/act`, with the
    `action` of any of its `options`.
    """
    begun = asked.begun(call.rules)
    return Answer(EncounterResult(begun, _options(load(begun, call.dice))), encounters.state(begun))


@blueprint.post("/encounter/act")
@api_call(GRUNT, rolls=Rolls(_PURPOSES, stream=STREAM), example=examples.ACT, costly=_is_long)
@hands_on("encounter", actions=_ANY_ACTIONS)
def encounter_act(asked: ActRequest, call: GruntCall) -> Answer[ActResult]:
    """Act in an encounter

    Does the actions in order, and gives the changed encounter. A round can be one call: each orc's action, then
    `{"do": "auto", "until": "side"}` for the foes. If one is refused, nothing is done, and the 409's `action` is its
    index.
    """
    _check_rules(asked.encounter, call)
    field, played = act(asked.encounter, asked.actions, call.dice)
    after = save(field)
    told = [
        EncounterTurn(
            round=each.round,
            actor=each.actor,
            action=each.do,
            target=each.target,
            summary=for_chat(turns.turn(each)),
            rolls=each.rolls,
        )
        for each in played
    ]
    orcs = [each.orc for each in after.fighters if each.orc] if after.winner else None
    summary = f"{told[0].summary} {encounters.state(after)}" if len(told) == 1 else encounters.state(after)
    return Answer(ActResult(after, _options(field), told, orcs), summary, rules=after.rules)


@blueprint.post("/encounter/odds")
@api_call(
    GRUNT,
    rolls=Rolls(logged=False, stream=STREAM),
    example={"encounter": examples.ENCOUNTER, "trials": 200},
    costly=True,
)
def encounter_odds(asked: EncounterOddsRequest, call: GruntCall) -> Answer[FightOdds]:
    """Odds of an encounter

    As `/fight/odds`, from here on: the house tactics play out the rest of the fight many times.
    """
    _check_rules(asked.encounter, call)
    result = play_trials(asked.encounter, call.dice, asked.trials)
    return Answer(result, forecasts.fight(result, asked.trials))
