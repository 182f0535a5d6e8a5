"""Play a whole fight, once with a log or many times for the odds."""

from collections.abc import Iterator
from typing import Annotated, Literal, cast

from flask import Blueprint
from msgspec import Struct

from service.api.grunt import examples
from service.api.grunt.encounter_input import AREA, SQUARE, foe_entries, orc_entries
from service.api.grunt.game import GRUNT, GruntCall
from service.api.schema.calls import Answer, Request
from service.api.schema.endpoint import Rolls
from service.api.schema.fields import WholeNumber
from service.api.schema.shapes import ListOf
from service.api.serving import api_call
from service.dice.source import Roll
from service.grunt.encounter.document import MAX_ROUNDS, Encounter, Placed, Side, Winner
from service.grunt.encounter.grid import Area, Square
from service.grunt.encounter.muster import DISTANCE, begin
from service.grunt.encounter.saving import save
from service.grunt.encounter.step import TO_THE_END, act
from service.grunt.encounter.trials import FightOdds, play_trials
from service.grunt.model import limits
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc
from service.grunt.model.rules import Rules
from service.render.grunt import encounters, forecasts, layouts, turns
from service.render.markup import Block, Facts
from service.render.pages import Narrated, sections
from service.render.words import for_chat

blueprint = Blueprint("run_a_fight", __name__)

STREAM = "grunt/fight"  # of the encounter's calls too, so that one seed gives one fight

FightDeed = Literal["move", "attack", "group_attack", "idol", "tool", "spell", "terror"]
Trials = Annotated[int, "How many times to play it.", WholeNumber(1, limits.TRIALS)]


class FightRequest(Request, frozen=True, kw_only=True):
    orcs: Annotated[tuple[Placed, ...], 'The orcs, each bare or as `{"orc": …, "at": …}`.', orc_entries(1)]
    foes: Annotated[
        tuple[Placed, ...],
        'Up to 100 foes, each with `hp` or `hd`, and each bare or as `{"foe": …, "at": …}`.',
        foe_entries(1),
    ]
    surprised: Annotated[bool, "Whether the orcs are surprised, and so act second."] = False
    start: Annotated[Square | None, "Where orcs with no `at` form up. Default: `[0, 0]`.", SQUARE] = None
    distance: Annotated[int, "Feet from there to the foes with no `at`.", WholeNumber(0, limits.FEET)] = DISTANCE
    area: Annotated[Area | None, "`[left, top, right, bottom]`: the squares that it is fought on.", AREA] = None
    furniture: Annotated[
        tuple[Square, ...], "Squares that nobody forms up on. They hinder no move.", ListOf(SQUARE, limits.FURNITURE)
    ] = ()
    morale: Annotated[bool, "Whether foes may flee when their leader falls, and when over half are out."] = False
    max_rounds: Annotated[int, "Rounds before it is called undecided.", WholeNumber(1, limits.ROUNDS)] = MAX_ROUNDS

    def begun(self, rules: Rules) -> Encounter:
        return begin(
            rules,
            self.orcs,
            self.foes,
            start=self.start,
            distance=self.distance,
            area=self.area,
            furniture=self.furniture,
            surprised=self.surprised,
            morale=self.morale,
            max_rounds=self.max_rounds,
        )


class FightOddsRequest(FightRequest, frozen=True, kw_only=True):
    trials: Trials = 1_000


class FightTurn(Struct, frozen=True):
    """One fighter's turn."""

    side: Annotated[Side, "Whose side it is on."]
    actor: Annotated[int, "Its place in the reply's `orcs` or `foes`, from 0."]
    name: Annotated[str, "What the log calls it."]
    action: Annotated[FightDeed, "What it did. One that has nothing better to do makes a `move`, if only of 0 ft."]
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

    Starts an encounter and lets the house tactics play it to the end, with every rule of the single calls.
    """
    field, played = act(asked.begun(call.rules), [TO_THE_END], call.dice)
    rounds: list[FightRound] = []
    for turn in played:
        if turn.round > len(rounds):
            rounds.append(FightRound(turn.round, []))
        actor = field.everyone[turn.actor or ""]
        index, deed = int(actor.id[1:]) - 1, cast(FightDeed, "move" if turn.do == "end" else turn.do)
        name, summary = for_chat(actor.name), for_chat(turns.turn(turn))
        rounds[-1].turns.append(FightTurn(actor.side, index, name, deed, summary, turn.rolls))
    after = save(field)
    orcs = tuple([each.orc for each in after.fighters if each.orc])
    foes = tuple([each.foe for each in after.fighters if each.foe])
    return Answer(FightResult(after.winner or "undecided", rounds, orcs, foes), encounters.state(after))


@blueprint.post("/fight/odds")
@api_call(
    GRUNT,
    rolls=Rolls(logged=False, stream=STREAM),
    example={**examples.FIGHT, "seed": "gatehouse", "trials": 200},
    costly=True,
)
def fight_odds(asked: FightOddsRequest, call: GruntCall) -> Answer[FightOdds]:
    """Odds of a whole fight

    Plays the fight of `/fight` many times, the first being the one that the same seed gives there. Big fights are
    played fewer times than asked, once a work budget is spent: `trials` says how many.
    """
    result = play_trials(asked.begun(call.rules), call.dice, asked.trials)
    return Answer(result, forecasts.fight(result, asked.trials))
