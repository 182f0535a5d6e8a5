"""A whole Towngeon: a plan, keyed, garrisoned and tuned."""

from collections.abc import Callable, Iterator
from itertools import islice

from service.dice.source import Dice, member_seeds
from service.grunt.career.creation import Pins, roll_orc
from service.grunt.content.rewards import DEEDS
from service.grunt.model.rules import Rules
from service.grunt.towngeon.document import Captive, Difficulty, Raiding, Takings, Towngeon
from service.grunt.towngeon.garrison import Garrison
from service.grunt.towngeon.keying import alarm, keyed_places, ways_in
from service.grunt.towngeon.plan import Plan
from service.grunt.towngeon.raiders import Raiders
from service.grunt.towngeon.story import Story
from service.grunt.towngeon.tables.captives import CAPTIVES
from service.grunt.towngeon.tables.complications import COMPLICATIONS
from service.grunt.towngeon.tables.places import table_of
from service.grunt.towngeon.tuning import Rehearsal

OrcLink = Callable[[str, Pins], str]  # from a seed and pins

_COMPLICATIONS = 4
_CAPTIVES = 2


def stock(
    plan: Plan, raiders: Raiders, rules: Rules, strength: Difficulty | int, trials: int, orc_link: OrcLink
) -> Towngeon:
    """`strength` is a difficulty to tune for, or a threat to take as it is."""
    story = Story(plan, raiders.level)
    garrison = Garrison(story, rules, raiders.count)
    rehearsal = Rehearsal(garrison, raiders, rules, trials)
    threat = strength if isinstance(strength, int) else rehearsal.tune(strength)
    captives = tuple(_captives(story, Pins(level=raiders.level, xp=raiders.xp), rules, orc_link))
    places = tuple(keyed_places(story, garrison, threat, captives))
    deed, loot = DEEDS[plan.kind], sum(each.xp for place in places for each in place.loot)
    complications = story.teller.deal("complications", COMPLICATIONS[plan.kind])
    return Towngeon(
        name=story.name,
        kind=plan.kind,
        seed=plan.seed,
        source="house",
        difficulty=None if isinstance(strength, int) else strength,
        threat=threat,
        raiders=Raiding(raiders.count, raiders.level, raiders.posted),
        hook=story.hook,
        read_aloud=story.first_sight(),
        prize=story.prize,
        twist=story.twist,
        size=plan.size,
        approaches=tuple(ways_in(story)),
        places=places,
        leader=story.leader,
        alarm=alarm(story, garrison, threat),
        route=plan.route,
        complications=tuple(map(story.teller.fill, islice(complications, _COMPLICATIONS))),
        captives=captives,
        aftermath=story.aftermath(),
        xp=Takings(deed, loot, deed + loot),
        odds=rehearsal.measure(threat),
    )


def _captives(story: Story, pins: Pins, rules: Rules, orc_link: OrcLink) -> Iterator[Captive]:
    plan, teller = story.plan, story.teller
    cells = [(place.id, cell) for place in plan.places if (cell := table_of(plan.kind, place.id).cell)]
    seeds = member_seeds(f"grunt/towngeon/{plan.kind}", plan.seed, _CAPTIVES)
    held = zip(seeds, teller.deal("cells", cells), teller.deal("captives", CAPTIVES), strict=False)
    for seed, (place, cell), who in held:
        orc, _ = roll_orc(Dice("grunt/orc", seed, logged=False), rules, pins)
        yield Captive(place, f"{orc.name or 'An orc'} is {cell}. {who}", orc, orc_link(seed, pins))
