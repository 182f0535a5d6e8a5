"""What is hidden in each place, and who in another place knows of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from service.grunt.towngeon.document import Captive
from service.grunt.towngeon.plan import Hidden
from service.grunt.towngeon.story import Story
from service.grunt.towngeon.tables import traps


def hidden_notes(story: Story, captives: Sequence[Captive]) -> dict[str, list[str]]:
    """The GM's notes on these, by place. A trap is a ! on the GM's map, and a secret an S."""
    notes = defaultdict(list)
    notes[story.clue_at].append(f"Clue: {story.clue}")
    notes[story.signal.place].append(f"Alarm: It is raised from here, by {story.signal.name}.")
    decks = {type: story.teller.deal(f"{type} trap", table) for type, table in traps.TRAPS.items()}
    for trap in story.plan.traps:
        words = next(decks[trap.type], traps.TRAPS[trap.type][0])
        notes[trap.place].append(f"Trap (!): {story.teller.fill(words)}")
    tunnel = story.teller.tell("tunnel", traps.TUNNELS)
    for secret in story.plan.secrets:
        notes[secret.place].append(f"Secret (S): {_secret(story, secret, tunnel)}")
    for captive in captives:
        notes[captive.place].append(f"Captive: {captive.text}")
    return notes


def gossip(story: Story, captives: Sequence[Captive]) -> dict[str, str]:
    """What the local of each place knows. None is told of their own place, and those at the prize are too late."""
    plan, told = story.plan, {}
    locals = list(story.teller.deal("gossips", [place.id for place in plan.places if place.id != plan.prize]))
    for about, fact in _facts(story, captives):
        if knower := next((id for id in locals if id not in about and id not in told), None):
            told[knower] = f"Knows {fact}."
    return told


def _secret(story: Story, secret: Hidden, tunnel: str) -> str:
    beyond = story.mention(secret.to).words if secret.to else "the outside"
    if secret.type == "tunnel":
        return f"A tunnel to {beyond}. {tunnel}"
    if secret.type == "door":
        return f"A hidden door to {beyond}. {story.teller.tell('door', traps.DOOR_SIGNS)}"
    return f"A cache. {story.teller.tell('cache sign', traps.CACHE_SIGNS)}"


def _facts(story: Story, captives: Sequence[Captive]) -> Iterator[tuple[set[str], str]]:
    """Each with the places that it is about, the most useful first."""
    plan, leader = story.plan, story.leader.name
    yield {plan.prize}, f"that {leader} is {story.at(plan.prize)}, and the price of surrender"
    yield {story.clue_at}, f"about the clue {story.at(story.clue_at)}, and what it means"
    for secret in plan.secrets:
        where = story.mention(secret.place).words
        if secret.type != "tunnel":
            yield (
                {secret.place},
                f"about the {'hidden door' if secret.type == 'door' else 'cache'} {story.at(secret.place)}",
            )
        elif secret.to and secret.place < secret.to:  # it is listed from each end
            yield {secret.place, secret.to}, f"about the tunnel from {where} to {story.mention(secret.to).words}"
    yield {story.signal.place}, f"how to silence {story.signal.name} {story.at(story.signal.place)}"
    for trap in plan.traps:
        yield {trap.place}, f"about the {traps.TRAP_NAMES[trap.type]} {story.at(trap.place)}"
    for captive in captives:
        yield {captive.place}, f"that there is an orc held {story.at(captive.place)}"
