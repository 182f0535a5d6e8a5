"""What is true of the whole town: its name, its leader, the hook and the twist. The places' text draws on it."""

from hashlib import sha256

from service.dice.source import Dice
from service.grunt.towngeon.document import Aftermath, Leader
from service.grunt.towngeon.plan import Kind, Plan
from service.grunt.towngeon.posts import defended_places, walk_from
from service.grunt.towngeon.tables import aftermaths, alarms, names
from service.grunt.towngeon.tables.hooks import HOOKS
from service.grunt.towngeon.tables.leaders import CHARACTERS
from service.grunt.towngeon.tables.places import table_of
from service.grunt.towngeon.tables.scenery import LANDS, SEASONS, SHAPES
from service.grunt.towngeon.tables.tactics import TACTICS
from service.grunt.towngeon.tables.twists import TWISTS
from service.grunt.towngeon.teller import Mention, Teller

# By level, and about a quarter of an orc's HP.
_HURT = {0: (1, 4), 1: (1, 6), 3: (1, 8), 5: (2, 6), 8: (2, 8), 10: (3, 6), 14: (4, 6), 20: (6, 6)}
_WATERS = {"river": "river", "coast": "sea", "marsh": "marsh"}
_PRONOUNS = ({"he": "he", "him": "him", "his": "his"}, {"he": "she", "him": "her", "his": "her"})
_NEXT: dict[Kind, tuple[Kind, ...]] = {
    "village": ("village", "settlement", "settlement", "wizard_tower"),
    "settlement": ("village", "castle", "castle", "wizard_tower"),
    "castle": ("village", "settlement", "castle", "wizard_tower"),
    "wizard_tower": ("village", "settlement", "castle", "wizard_tower"),
}


def key_dice(seed: str, kind: Kind) -> Dice:
    return Dice(f"grunt/towngeon/{kind}", seed, logged=False)


def town_name(seed: str, kind: Kind) -> str:
    dice, columns = key_dice(seed, kind), [column.split("|") for column in names.TOWNS[kind]]
    return "".join(column[dice.pick("name", len(column))] for column in columns)


class Story:
    def __init__(self, plan: Plan, level: int) -> None:
        self.plan, self.dice, self.name = plan, key_dice(plan.seed, plan.kind), town_name(plan.seed, plan.kind)
        kind = plan.kind
        self.fights, self.reserves = defended_places(plan, self.dice)
        teller = Teller(self.dice, {"town": _in_a_sentence(self.name), **_facts(plan, level)}, self._mentions())
        sex = self.dice.pick("leader", len(_PRONOUNS))
        title = teller.roll("title", names.TITLES[kind])[sex]
        leader = f"{title} {teller.roll('surname', names.SURNAMES[kind].split())}"
        teller = teller.knowing(leader=leader, **_PRONOUNS[sex])
        hook = teller.roll("hook", HOOKS[kind])
        self.signal = next(each for each in teller.deal("signal", alarms.SIGNALS[kind]) if self.has(each.place))
        self.teller = teller = teller.knowing(prize=hook.prize, **{self.signal.slot: self.signal.name})
        self.prize, self.hook = hook.prize, teller.fill(hook.text)
        twist = teller.roll("twist", TWISTS[kind])
        self.twist, self.clue = teller.fill(twist.text), teller.fill(twist.clue)
        self.clue_at = teller.place(twist.clue_at.strip("{}")).id
        character = teller.roll("character", CHARACTERS[kind])
        self.leader = Leader(
            name=leader,
            place=plan.prize,
            looks=teller.fill(character.looks),
            want=teller.fill(character.want),
            tactic=teller.knowing(cover=table_of(kind, plan.prize).cover).tell("tactic", TACTICS[kind]),
            price=teller.fill(character.price),
        )

    def has(self, place: str) -> bool:
        return any(each.id == place for each in self.plan.places)

    def mention(self, place: str) -> Mention:
        return Mention(place, f"{table_of(self.plan.kind, place).called} ({self.plan.place(place).number})")

    def at(self, place: str) -> str:
        return f"{'in' if self.plan.place(place).indoors else 'at'} {self.mention(place).words}"

    def teller_in(self, place: str) -> Teller:
        """For the text of one place."""
        # The first fight is usually over by the time that anyone could do something to it from elsewhere.
        posts = [id for id in (*self.fights[1:-1], *self.reserves) if id != place] or self.fights[:1]
        nearest = min(posts, key=walk_from(self.plan, place).index)
        teller = self.teller.inside(place, post=self.mention(nearest))
        teller = teller.knowing(cover=table_of(self.plan.kind, place).cover)
        return teller.knowing(here="here") if place in (*self.fights, *self.reserves) else teller

    def first_sight(self) -> str:
        setting = self.plan.setting
        land = self.teller.knowing(side=setting.side).tell("land", LANDS[setting.type])
        shape = self.teller.tell("shape", SHAPES[self.plan.shape])
        return f"{land} {shape} {self.teller.tell('season', SEASONS[setting.season])}"

    def aftermath(self) -> Aftermath:
        kind = self.teller.roll("next kind", _NEXT[self.plan.kind])
        seed = "t" + sha256(f"{self.plan.kind}\n{self.plan.seed}".encode()).hexdigest()[:8]
        name = town_name(seed, kind)
        lead = self.teller.knowing(next=_in_a_sentence(name)).tell("lead", aftermaths.LEADS[kind])
        return Aftermath(f"{self.teller.tell('feast', aftermaths.FEASTS)} {lead}", name, kind, seed)

    def _mentions(self) -> dict[str, Mention]:
        plan = self.plan
        slots = {place.id: place.id for place in plan.places}
        aside = [id for id in slots if id not in (*plan.route, *self.reserves)]
        if aside:
            slots["aside"] = aside[self.dice.pick("aside", len(aside))]
        slots |= {"start": plan.route[0], "seat": plan.prize, "post": self.reserves[0]}
        return {slot: self.mention(id) for slot, id in slots.items()}


def _facts(plan: Plan, level: int) -> dict[str, str]:
    count, sides = _HURT[max(each for each in _HURT if each <= level)]
    facts = {"hurt": f"{count}d{sides}", "hurt2": f"{2 * count}d{sides}", "hurt3": f"{3 * count}d{sides}"}
    if plan.setting.type in _WATERS:
        facts["water"] = _WATERS[plan.setting.type]
    return facts


def _in_a_sentence(name: str) -> str:
    return "t" + name[1:] if name.startswith("The ") else name
