"""What holds for the plan of every kind of Towngeon, whatever its seed."""

import json
from hashlib import sha256
from itertools import combinations, pairwise
from pathlib import Path

import msgspec
import pytest

from service.grunt.towngeon.layout import lay_out
from service.grunt.towngeon.layout.places import PLACES, counted
from service.grunt.towngeon.plan import KINDS, step
from tests.support.plans import along, ground, obstacles, plans, squares, walk, walls

FROZEN = Path(__file__).with_name("plans.json")


@pytest.fixture(params=KINDS)
def towns(request):
    return plans(request.param)


def test_a_plan_keeps_to_the_contract(towns):
    for plan in towns:
        assert max(plan.size) <= 64
        assert 6 <= len(plan.places) <= 12
        assert [place.number for place in plan.places] == list(range(1, len(plan.places) + 1))
        assert len({place.id for place in plan.places}) == len(plan.places)
        assert len({way.type for way in plan.approaches}) == len(plan.approaches) in (2, 3)
        assert all(set(way.squares) == set(plan.place(way.place).free) for way in plan.approaches)


def test_every_place_can_be_walked_to_from_the_edge_of_the_map(towns):
    for plan in towns:
        blocked, stopped = obstacles(plan), walls(plan)
        reached = walk(plan, plan.places[0].free[:1], stopped, blocked)
        assert any(x in (0, plan.size[0] - 1) or y in (0, plan.size[1] - 1) for x, y in reached), plan.seed
        for place in plan.places:  # a tower's floors are numbered from the ground
            assert set(place.free) <= reached, (plan.seed, place.id)
            for exit in place.exits:
                if exit.by.startswith("stairs") and plan.place(exit.to).storey:
                    reached |= walk(plan, stairs(plan.place(exit.to), place), stopped, blocked)


def stairs(place, to):
    """The squares of the stairs that lead from one floor to another."""
    by = "stairs_up" if to.storey > place.storey else "stairs_down"
    assert abs(to.storey - place.storey) == 1
    (thing,) = (thing for thing in place.things if thing.type == by)
    return squares(thing.area)


def test_an_exit_leads_there_through_no_other_place_and_has_one_back(towns):
    for plan in towns[:15]:
        blocked, stopped = obstacles(plan), walls(plan)
        for place in plan.places:
            for exit in place.exits:
                to = plan.place(exit.to)
                assert place.id in [back.to for back in to.exits]
                assert set(exit.squares) == set(place.free)
                if to.number > place.number:
                    others = {square for other in plan.places if other not in (place, to) for square in other.free}
                    start = stairs(to, place) if exit.by.startswith("stairs") else exit.squares[:1]
                    assert to.free[0] in walk(plan, start, stopped, blocked | others), (plan.seed, place.id, to.id)


def test_a_building_is_left_by_a_door_on_the_side_named(towns):
    for plan in towns:
        for place, exit in ((each, way) for each in plan.places for way in each.exits):
            if not exit.by.startswith("stairs"):
                assert (exit.by == "path") != place.indoors, (plan.seed, place.id)
            if exit.by in ("door", "gate"):
                wall = squares(place.area.edge(exit.side).moved(exit.side, 2 if place.id == "foyer" else 0))
                assert any(door.touches(square) for door in plan.doors if door.type == exit.by for square in wall)


def test_the_route_follows_exits_from_the_road_to_the_prize(towns):
    for plan in towns:
        assert (plan.approaches[0].type, plan.approaches[0].place) == ("road", plan.route[0])
        assert len(set(plan.route)) == len(plan.route) >= 3
        assert all(to in [exit.to for exit in plan.place(id).exits] for id, to in pairwise(plan.route))


def test_nothing_is_built_on_anything_else(towns):
    for plan in towns:
        areas = [room.area for room in plan.rooms] + [place.area for place in plan.places if not place.indoors]
        assert not any(squares(first) & squares(second) for first, second in combinations(areas, 2)), plan.seed
        assert all(min(area) >= 0 and area.right < plan.size[0] and area.bottom < plan.size[1] for area in areas)
        barriers = along(plan, "palisade", "curtain", "fence", "hedge", "dyke") | ground(plan, "cliff")
        for place in plan.places:
            assert not squares(place.area) & barriers, (plan.seed, place.id)
            assert not any(squares(a.area) & squares(b.area) for a, b in combinations(place.things, 2))


def test_no_wall_or_door_runs_through_a_place(towns):
    for plan in towns:
        stopped = walls(plan, doors_shut=True)
        for place in plan.places:
            assert not any(all(map(place.area.holds, crossing)) for crossing in stopped), (plan.seed, place.id)


def test_a_place_has_room_for_a_fight_on_squares_that_the_picture_leaves_free(towns):
    for plan in towns:
        blocked = obstacles(plan)
        for place in plan.places:
            assert set(place.free) == squares(place.area) - blocked, (plan.seed, place.id)
            assert len(place.free) >= 26


def test_a_place_holds_every_thing_that_its_type_promises(towns):
    for place in (place for plan in towns for place in plan.places):
        assert {thing.type for thing in place.things} >= set(counted(PLACES[place.id].things))


def test_traps_and_secrets_have_free_squares_of_their_own(towns):
    for plan in towns:
        hidden = plan.traps + plan.secrets
        assert plan.traps
        assert len({each.at for each in hidden}) == len(hidden)
        assert all(each.at in plan.place(each.place).free for each in hidden)
        tunnels = {(each.place, each.to) for each in hidden if each.type == "tunnel"}
        assert tunnels == {(to, start) for start, to in tunnels}


def test_a_secret_door_is_in_a_wall_with_somewhere_to_stand_beyond(towns):
    for plan in towns:
        doors = [door for door in plan.doors if door.type == "secret"]
        assert [door.area.middle for door in doors] == [each.at for each in plan.secrets if each.type == "door"]
        for door in doors:
            beyond = step(door.area.middle, door.side)
            assert frozenset({door.area.middle, beyond}) in walls(plan)
            assert beyond not in obstacles(plan)


def test_ten_towns_in_a_row_differ(towns):
    assert len({tuple(place.id for place in plan.places) for plan in towns[:10]}) == 10
    assert len({plan.setting.type for plan in towns}) == 5


def test_a_rolled_kind_is_the_same_town_as_that_kind_named():
    rolled = [lay_out(str(seed)) for seed in range(16)]
    assert {plan.kind for plan in rolled} == set(KINDS)
    assert all(plan == lay_out(plan.seed, plan.kind) for plan in rolled)


def fingerprint(plan):
    ground = {type: hex(squares) for type, squares in plan.ground.items()}
    whole = msgspec.json.encode(msgspec.structs.replace(plan, ground=ground), order="sorted")
    return f"{plan.kind} {'>'.join(plan.route)} {sha256(whole).hexdigest()[:12]}"


def fingerprints():
    towns = [lay_out(seed) for seed in ("grok", "1", "ørc")] + [plan for kind in KINDS for plan in plans(kind)]
    return [f"{plan.seed} {fingerprint(plan)}" for plan in towns]


def test_no_seeds_plan_ever_changes():
    assert fingerprints() == json.loads(FROZEN.read_text())
