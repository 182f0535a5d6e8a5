"""Who stands where. One number, the threat, sets the whole garrison, so that tuning has one thing to turn.

Each 100 of threat is a rank. Defenders lag behind it by different amounts, so a little more threat brings one more
defender, promotes one, or adds a hit point.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from service.dice.source import Dice
from service.grunt.content.bestiary import FOES, fill_in
from service.grunt.encounter.muster import formation
from service.grunt.model.foes import Foe
from service.grunt.model.rules import Rules
from service.grunt.towngeon.document import PostedFoe, ReadyEncounter
from service.grunt.towngeon.plan import Kind, Place, Square
from service.grunt.towngeon.posts import door_toward, furniture_of
from service.grunt.towngeon.story import Story
from service.grunt.towngeon.tables.troops import CLERGY, LINE_FOES, MUSTERS, RANKS, RENOWN, Troop

RANK = 100
MOST_THREAT = RANK * len(RANKS)

_BUILT_ON = {"shot": "archer", "beast": "hound", "priest": "priest"}
_EXPOSED = {"shot": 1, "beast": 1, "priest": 2, "wizard": 3}  # Defense less than the line's
_FIRST_CASTER = 4  # the rank that has all its spells


class Post(NamedTuple):
    """A defended place, whatever the threat."""

    place: Place
    start: Square
    furniture: tuple[Square, ...]
    squares: Sequence[Square]  # one for each defender that it can have
    support: Troop  # every third defender


def weakest(kind: Kind) -> int:
    """Any less threat gives the same garrison: the least that a place of this kind can have."""
    muster = MUSTERS[kind]
    return RANK * min(muster.lowest + 1, muster.lowest_leader)


class Garrison:
    def __init__(self, story: Story, rules: Rules, orcs: int) -> None:
        self.plan, self._muster, self._leader = story.plan, MUSTERS[story.plan.kind], story.leader.name
        self._rules = None if rules == Rules() else rules
        self._orcs = orcs
        self.fights, self.reserves, dice = story.fights, story.reserves, story.dice
        # The same number in all, however many fights they make, so that a threat means much the same everywhere.
        self.heads = (4 + 3 * orcs // 2) // len(self.fights) + 1
        self._posts = {id: self._post(dice, id, self.heads) for id in self.fights}
        self._posts |= {id: self._post(dice, id, 1 + orcs // 3) for id in self.reserves}

    def encounter(self, id: str, threat: int) -> ReadyEncounter:
        post = self._posts[id]
        foes = tuple(map(PostedFoe, self._defenders(post, threat), post.squares))
        return ReadyEncounter(foes, post.start, post.place.area, post.furniture, morale=True, rules=self._rules)

    def arriving(self, origin: str, id: str, threat: int) -> tuple[PostedFoe, ...]:
        """The defenders of one place, just inside another."""
        post = self._posts[id]
        taken = {*post.squares, *formation(post.place.area, post.start, post.furniture, self._orcs)}
        squares = sorted(door_toward(self.plan, post.place, origin), key=taken.__contains__)
        return tuple(map(PostedFoe, self._defenders(self._posts[origin], threat), squares))

    def _post(self, dice: Dice, id: str, heads: int) -> Post:
        plan, place = self.plan, self.plan.place(id)
        came_from = {to: origin for origin, to in pairwise(plan.route)}.get(id, plan.route[0])
        way_in = plan.approaches[0].squares if id == plan.route[0] else door_toward(plan, place, came_from)
        start, furniture = way_in[0], furniture_of(place)
        orcs = formation(place.area, start, furniture, self._orcs)
        farthest_first = [square for square in reversed(way_in) if square not in orcs]
        stride = 2 if len(farthest_first) >= 4 * heads else 1  # spread out, if that keeps them in their own half
        others = self._muster.others
        support = CLERGY if id == "chapel" else others[dice.pick(f"{id} support", len(others))]
        return Post(place, start, furniture, farthest_first[::stride][:heads], support)

    def _defenders(self, post: Post, threat: int) -> Iterator[Foe]:
        """The first is always there. The others come once the threat lifts them to the lowest rank."""
        muster, heads, seat = self._muster, len(post.squares), post.place.id == self.plan.prize
        # The way to the prize is less well held than the prize, and no two on the route are promoted at once.
        fights = len(self.fights)
        behind = 0 if seat else fights + (2 if post.place.id == self.fights[0] and fights > 2 else 1)
        best = threat - RANK - RANK * behind // (heads * fights)
        lowest = RANK * muster.lowest
        if seat:
            yield self._chief(max(threat, RANK * muster.lowest_leader))
        else:
            yield _trooper(muster.line, max(best, lowest))
        for index in range(1, heads):
            grade = best - RANK * index // heads
            if grade >= lowest:
                yield _trooper(post.support if index % 3 == 2 else muster.line, grade)

    def _chief(self, grade: int) -> Foe:
        id, rank = self._muster.leader, grade // RANK
        if id == "soldier":
            id = LINE_FOES[min(rank, LINE_FOES.index(id))]
        stats = _stats(id, id, grade)
        stats["morale"] = 11
        return fill_in(id, name=self._leader, leader=True, rabble=False, description="In charge here.", **stats)


def _trooper(troop: Troop, grade: int) -> Foe:
    rank, names = grade // RANK, troop.names
    name = names[rank] if rank < len(names) else f"{RENOWN[rank - len(names)]} {names[-1]}"
    id = _BUILT_ON.get(troop.role) or LINE_FOES[min(rank, len(LINE_FOES) - 1)]
    return fill_in(id, name=name, rabble=rank == 0, description="One of the garrison.", **_stats(id, troop.role, grade))


def _stats(id: str, role: str, grade: int) -> dict[str, Any]:
    rank, progress = divmod(min(grade, MOST_THREAT - 1), RANK)
    own, above = RANKS[rank], RANKS[min(rank + 1, len(RANKS) - 1)]
    stats = {
        "hd": own.hd,
        "hp": own.hp + (above.hp - own.hp) * progress // RANK,
        "defense": max(10, own.defense - _EXPOSED.get(role, 0)),
        "damage": own.damage,
        "morale": min(10, 5 + rank),
    }
    if (spells := FOES[id].spells) and rank < _FIRST_CASTER:
        stats["spells"] = spells[-1:] if rank >= 2 else ()
    return stats
