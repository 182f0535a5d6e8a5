"""Play a whole fight, once with a log or many times for the odds."""

from collections.abc import Iterator
from typing import Annotated, Literal

from flask import Blueprint
from msgspec import Struct

from service.api.grunt import examples
from service.api.grunt.characters import ORC, foe_list
from service.api.grunt.game import GRUNT, GruntCall
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import WholeNumber
from service.api.schema.shapes import ListOf
from service.api.serving import api_call
from service.dice.source import Roll
from service.grunt.actions.group import GroupAttackResult
from service.grunt.encounter.fight import Battle, Fight, Side, Winner
from service.grunt.encounter.fight_odds import FightOdds, play_trials
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.render.grunt import combat, forecasts, layouts
from service.render.markup import Block, Facts
from service.render.pages import Narrated, sections
from service.render.words import for_chat

blueprint = Blueprint("run_a_fight", __name__)


class FightRequest(Request, frozen=True, kw_only=True):
    orcs: Annotated[tuple[Orc, ...], "The orcs, in the order that they act.", ListOf(ORC, limits.FIGHT_ORCS, least=1)]
    foes: Annotated[
        tuple[Foe, ...],
        "Up to 100 foes, each with `hp` or `hd`, in the order that they are attacked.",
        foe_list(limits.FIGHT_FOES),
    ]
    surprised: Annotated[bool, "Whether the orcs are surprised, and so act second."] = False
    distance: Annotated[int, "Feet between the sides at the start.", WholeNumber(0, limits.FEET)] = 30
    max_rounds: Annotated[int, "Rounds before the fight is called undecided.", WholeNumber(1, limits.ROUNDS)] = 20

    def declared(self) -> Fight:
        return Fight(self.orcs, self.foes, self.surprised, self.distance, self.max_rounds)


class FightOddsRequest(FightRequest, frozen=True, kw_only=True):
    trials: Annotated[int, "How many times to play it.", WholeNumber(1, limits.TRIALS)] = 1_000


class FightTurn(Struct, frozen=True):
    """One fighter's turn."""

    side: Annotated[Side, "Whose side it is on."]
    actor: Annotated[int, "Its place in the reply's `orcs` or `foes`, from 0."]
    name: Annotated[str, "What the log calls it."]
    action: Annotated[Literal["move", "attack", "group_attack"], "What it did. `move` is a double move."]
    summary: Annotated[str, "What happened."]
    rolls: Annotated[list[Roll], "The dice of this turn."]


class FightRound(Struct, frozen=True):
    """One round of a fight."""

    number: Annotated[int, "From 1."]
    turns: Annotated[list[FightTurn], "Each turn, in order."]


class FightResult(Narrated, frozen=True):
    """How a fight went."""

    winner: Annotated[Winner, "`undecided` if the rounds ran out, or both sides fell."]
    rounds: Annotated[list[FightRound], "The log."]
    orcs: Annotated[tuple[Orc, ...], "The changed orcs, ready for `/xp` and `/level-up`."]
    foes: Annotated[tuple[Foe, ...], "The changed foes, each listed separately."]


@sections.register
def _(result: FightResult) -> Iterator[Block]:
    for round in result.rounds:
        yield Facts(f"Round {round.number}", [("", turn.summary) for turn in round.turns])
    yield from layouts.numbered_sheets(result.orcs)
    yield from layouts.foes("Foes", result.foes)


@blueprint.post("/fight")
@api_call(GRUNT, rolls=Rolls(), example={**examples.FIGHT, "seed": "gatehouse"}, costly=True)
def fight(asked: FightRequest, call: GruntCall) -> Answer[FightResult]:
    """Play a whole fight

    Round by round, with every rule of the single calls and house tactics: the sides close, shooting if they can;
    an orc attacks the first standing foe in reach, or a group when that kills more; foes spread their attacks.
    """
    battle = Battle(asked.declared(), call.dice, call.rules)
    log = call.dice.log
    assert log is not None
    rounds: list[FightRound] = []
    told = 0
    for turn in battle.play():
        if turn.round > len(rounds):
            rounds.append(FightRound(turn.round, []))
        action: Literal["move", "attack", "group_attack"] = "attack" if turn.blow else "move"
        if isinstance(turn.blow, GroupAttackResult):
            action = "group_attack"
        summary = for_chat(combat.turn(turn))
        rounds[-1].turns.append(FightTurn(turn.side, turn.actor, for_chat(turn.name), action, summary, log[told:]))
        told = len(log)
    orcs, foes = battle.sheets()
    summary = combat.fight(battle.winner, len(rounds), orcs, foes)
    return Answer(FightResult(battle.winner, rounds, orcs, foes), summary)


@blueprint.post("/fight/odds")
@api_call(
    GRUNT,
    rolls=Rolls(logged=False, stream="grunt/fight"),
    example={**examples.FIGHT, "seed": "gatehouse", "trials": 200},
    costly=True,
)
def fight_odds(asked: FightOddsRequest, call: GruntCall) -> Answer[FightOdds]:
    """Odds of a whole fight

    Plays the fight of `/fight` many times, the first being the one that the same seed gives there. Big fights are
    played fewer times than asked, once a work budget is spent: `trials` says how many.
    """
    result = play_trials(call.dice, call.rules, asked.declared(), asked.trials)
    return Answer(result, forecasts.fight(result, asked.trials))
