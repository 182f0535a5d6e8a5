"""Whole fights, played once with a log or many times for the odds."""

from typing import Annotated, Literal

from msgspec import Struct

from service.api.grunt import examples
from service.api.grunt.characters import ORC, foe_list
from service.api.grunt.game import GRUNT
from service.api.schema.endpoint import Call
from service.api.schema.fields import Flag, Whole
from service.api.schema.shapes import ListOf
from service.dice.source import Roll
from service.grunt.actions.group import GroupAttackResult
from service.grunt.encounter.fight import Battle, Fight, Side, Winner
from service.grunt.encounter.fight_odds import FightOdds, play_trials
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.render.grunt import combat, forecasts
from service.render.words import for_chat

_TRIALS = 1_000

_FIGHT = {
    "orcs": ListOf("The orcs, in the order that they act.", ORC, limits.FIGHT_ORCS, least=1, required=True),
    "foes": foe_list("Up to 100 foes, each with `hp` or `hd`, in the order that they are attacked.", limits.FIGHT_FOES),
    "surprised": Flag("Whether the orcs are surprised, and so act second."),
    "distance": Whole("Feet between the sides at the start. Default: 30.", 0, limits.FEET),
    "max_rounds": Whole("Rounds before the fight is called undecided. Default: 20.", 1, limits.ROUNDS),
}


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


class FightResult(Struct, frozen=True):
    """How a fight went."""

    winner: Annotated[Winner, "`undecided` if the rounds ran out, or both sides fell."]
    rounds: Annotated[list[FightRound], "The log."]
    orcs: Annotated[tuple[Orc, ...], "The changed orcs, ready for `/xp` and `/level-up`."]
    foes: Annotated[tuple[Foe, ...], "The changed foes, each listed separately."]


@GRUNT.call("POST", "/fight", _FIGHT, logged=True, example={**examples.FIGHT, "seed": "gatehouse"})
def fight(call: Call) -> tuple[FightResult, str]:
    """Play a whole fight

    Round by round, with every rule of the single calls and house tactics: the sides close, shooting if they can;
    an orc attacks the first standing foe in reach, or a group when that kills more; foes spread their attacks.
    """
    battle = Battle(Fight(**call.given), call.dice, call.rules)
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
    return FightResult(battle.winner, rounds, orcs, foes), combat.fight(battle.winner, len(rounds), orcs, foes)


@GRUNT.call(
    "POST",
    "/fight/odds",
    {**_FIGHT, "trials": Whole(f"How many times to play it. Default: {_TRIALS:,}.", 1, limits.TRIALS)},
    seeded=True,
    stream="grunt/fight",
    example={**examples.FIGHT, "seed": "gatehouse", "trials": 200},
)
def fight_odds(call: Call) -> tuple[FightOdds, str]:
    """Odds of a whole fight

    Plays the fight of `/fight` many times, the first being the one that the same seed gives there. Big fights are
    played fewer times than asked, once a work budget is spent: `trials` says how many.
    """
    trials = call.given.pop("trials", _TRIALS)
    result = play_trials(call.dice, call.rules, Fight(**call.given), trials)
    return result, forecasts.fight(result, trials)
