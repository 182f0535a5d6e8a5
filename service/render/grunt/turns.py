"""An encounter's turns and options, in words."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec import structs

from service.grunt.actions.attack import AttackResult
from service.grunt.actions.defend import DefendResult
from service.grunt.actions.group import GroupAttackResult
from service.grunt.actions.harm import Harm
from service.grunt.actions.saves import MoraleResult, SaveResult
from service.grunt.encounter.events import Event, Note, Turn, What
from service.grunt.encounter.options import Choice
from service.render.grunt import combat, summaries
from service.render.words import counted, listed, opening, sentence, the

_NOTES: dict[What, str] = {
    "moves": "{Who} moves {number} ft{toward}.",
    "runs": "{Who} runs {number} ft{toward}.",
    "waits": "{Who} waits.",
    "side_ends": "The {who} end their turn.",
    "uses": "{Who} {lead}uses {the_thing}{on}.",
    "casts": "{Who} {lead}casts {thing}{on}.",
    "calls": "{Who} {lead}calls on {the_thing}, and it works.",
    "calls_in_vain": "{Who} {lead}calls on {the_thing}, and the dark gods do not answer.",
    "tries": "{Who} tries: {words}",
    "judged": "The GM says what comes of it.",
    "described": "{words} The GM says what comes of it.",
    "weird": "It gets weird. {thing}",
    "weirder": "It gets very weird. {thing}",
    "nobody": "Nobody is affected.",
    "resists": "{Who} makes the {thing} save: rolled {number}, needing under {left}.",
    "wounded": "{Who} takes {number} damage, leaving {left} HP.",
    "killed": "{Who} takes {number} damage and dies.",
    "first_kill": "First kill: {who} has earned level 1.",
    "warded": "Skin like steel spared {who} up to {number} more.",
    "healed": "{Who} regains {number} HP, and has {left}.",
    "unhurt": "{Who} has no wound to heal.",
    "raised": "{Who} gets back up with {left} HP.",
    "afflicted": "{Who} {is_} {thing} for {rounds}.",
    "pushed": "{Who} is thrown back {number} ft.",
    "trap": "It lies in wait at {thing}.",
    "fire": "The ground at {thing} burns for {rounds}.",
    "springs": "{Who} is caught by {the_thing}!",
    "burns": "{Who} is in the flames.",
    "leader_out": "With {who} gone, the foes waver.",
    "half_out": "With over half of them gone, the foes waver.",
    "joins": "{Who} {joins} the fight.",
    "already_dead": "{Who} is already dead.",
    "already_left": "{Who} has already left.",
    "leaves": "{Who} leaves the fight.",
    "thinks_again": "{Who} cannot do as ordered, and thinks again.",
    "too_late": "The fight is over before {who} can act.",
    "cannot_act": "{Who} is out of the fight, and cannot act.",
}
_AFTER_A_MOVE = ("uses", "casts", "calls", "calls_in_vain")


def turn(turn: Turn) -> str:
    """A move and what it led to make one sentence: "Grok moves 20 ft and hits…"."""
    sentences: list[str] = []
    lead = ""
    for event, following in pairwise([*_gathered(turn.events), None]):
        if isinstance(event, Note) and event.what == "moves" and _takes_a_lead(following):
            lead = f"moves {event.number} ft and "
        elif event:
            sentences.append(_told(event, lead))
            lead = ""
    return " ".join(sentences)


def label(choice: Choice) -> str:
    warning = f", catching {counted(choice.friends, 'friend')}" if choice.friends else ""
    return _deed(choice) + warning


def _deed(choice: Choice) -> str:
    action, whom, what = choice.action, choice.whom, choice.what
    weapon = f"with {the(what)}" if what else "bare-handed"
    on = f" on {whom}" if whom else ""
    match action.do:
        case "attack":
            return f"Attack {whom} {weapon}" if action.weapon else f"Attack {whom}"
        case "group_attack":
            return f"Attack the group of {choice.number} around {whom} {weapon}"
        case "move":
            return f"{what} {choice.number} ft toward {whom}"
        case "tool":
            return f"Set {the(what)} in the path of {whom}" if action.to else f"Use {the(what)}{on}"
        case "idol":
            mark = f" {'for' if choice.helps else 'against'} {whom}" if whom else ""
            return f"Call on {the(what)}{mark} ({counted(action.count or 1, 'die', 'dice')})"
        case "spell":
            return f"Cast {what}{on}"
        case "terror":
            return f"Terrify {whom}"
        case "auto":
            return "Let the tactics play this side" if action.until == "side" else "Let the tactics finish the fight"
    return "Wait" if action.actor else "End this side's turn"


def _gathered(events: list[Event]) -> Iterator[Event]:
    """The legs of a move share a sentence. So do several who join, or get one condition: `left` counts the others."""

    def sameness(event: Event) -> object:
        if isinstance(event, Note) and event.what in ("afflicted", "joins"):
            return event.what, event.thing, event.number
        return "legs" if isinstance(event, Note) and event.what in ("moves", "runs") else id(event)

    for kind, run in groupby(events, sameness):
        first, *others = run
        notes = [each for each in (first, *others) if isinstance(each, Note)]
        if not others:
            yield first
        elif kind == "legs":
            yield structs.replace(notes[-1], number=sum(each.number for each in notes))
        else:
            yield structs.replace(first, who=listed([each.who for each in notes]), left=len(others))


def _takes_a_lead(event: Event | None) -> bool:
    if isinstance(event, Note):
        return event.what in _AFTER_A_MOVE
    return isinstance(event, AttackResult | GroupAttackResult | DefendResult)


def _told(event: Event, lead: str = "") -> str:
    match event:
        case AttackResult():
            return combat.attack(event, lead)
        case GroupAttackResult():
            return combat.group_attack(event, lead)
        case DefendResult():
            return combat.defend(event, lead)
        case Harm():
            return combat.damage(event)
        case MoraleResult():
            return summaries.morale(event)
        case SaveResult():
            return summaries.save(event)
    return _NOTES[event.what].format(
        Who=opening(event.who),
        who=event.who,
        lead=lead,
        thing=event.thing,
        the_thing=the(event.thing),
        words=sentence(event.thing),
        toward=f" toward {event.whom}" if event.whom else "",
        on=f" on {event.whom}" if event.whom else "",
        number=event.number,
        rounds=counted(event.number, "round"),
        left=event.left,
        is_="are" if event.left else "is",
        joins="join" if event.left else "joins",
    )
