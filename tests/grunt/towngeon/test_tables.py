"""Checks on every line of the tables, rolled or not."""

import re
from hashlib import sha256
from importlib import import_module
from pkgutil import walk_packages

import pytest

from service.grunt.towngeon import tables
from service.grunt.towngeon.layout.places import PLACES, counted
from service.grunt.towngeon.tables import names
from service.grunt.towngeon.tables.alarms import SIGNALS
from service.grunt.towngeon.tables.entries import PlaceTable
from service.grunt.towngeon.tables.places import table_of

ANYWHERE = {"town", "prize", "leader", "he", "him", "his", "hurt", "hurt2", "hurt3", "post", "man", "woman"}
SOMEWHERE = {"start", "seat", "aside", "here", "water", "cover", "side", "place", "next", *PLACES}
# Furniture that would be missed on the map.
FIXTURES = re.compile(
    r"\b(altar|anvil|beacon|brazier|cauldron|forge|fountain|hearth|maypole|millstone|orrery|oven|pew|scarecrow|slab"
    r"|statue|stocks|telescope|tent|tomb|trough|weapon rack|winch|(?<=the )well)s?\b"
)
each_place = pytest.mark.parametrize(
    ("id", "table"), [*((id, table_of("village", id)) for id in PLACES), ("hut", table_of("wizard_tower", "hut"))]
)


def slots(line):
    return set(re.findall(r"\{(\w+)\}", str(line).lower()))


def tables_in(value):
    if type(value) is tuple:
        yield value
    elif isinstance(value, dict | PlaceTable):
        for each in value.values() if isinstance(value, dict) else value:
            yield from tables_in(each)


def every_table():
    for module in walk_packages(tables.__path__, f"{tables.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if name.isupper() and not module.name.endswith((".troops", ".names")):
                yield from tables_in(value)


def test_every_slot_is_one_that_can_be_filled():
    signals = {signal.slot for each in SIGNALS.values() for signal in each}
    assert not signals & SOMEWHERE
    assert slots(list(every_table())) <= ANYWHERE | SOMEWHERE | signals


def test_no_table_has_a_line_twice_or_more_lines_than_the_dice_have_faces():
    for table in every_table():
        assert len(set(table)) == len(table) <= 100, table[0]


def test_no_verb_has_to_agree_with_cover_which_may_be_plural():
    assert not re.search(r"\{cover\},? (which |that )?(is|has|was)\b", str(list(every_table())))


@each_place
def test_a_place_has_lines_that_fit_any_town(id, table):
    given = ANYWHERE | {"wharf": {"water"}, "barracks": {"here"}}.get(id, set())  # these never come without
    for lines in (table.sights, table.scenes, table.feats):
        assert any(slots(line) <= given for line in lines)


@each_place
def test_what_is_read_aloud_is_on_the_map_and_gives_nothing_away(id, table):
    drawn = dict(counted(PLACES[id].things))
    for text in (*table.sights, *(scene.read_aloud for scene in table.scenes)):
        assert slots(text) <= {"town", "leader", "water"}
        assert not re.search(
            r"\b(trap|tunnel|cache|defenders?|guards|nobody here|deserted)\b", text.replace("scarecrow guards", "")
        )
    for text in (
        *table.sights,
        table.cover,
        *(each.read_aloud for each in table.scenes),
        *(each.text for each in table.feats),
    ):
        assert {word.replace(" ", "_") for word in FIXTURES.findall(text)} <= drawn.keys(), text


@each_place
def test_only_the_towns_own_signal_can_be_silenced(id, table):
    for feat in table.feats:
        if "no alarm" in feat.success:
            assert slots(feat) & {signal.slot for each in SIGNALS.values() for signal in each if signal.place == id}


def test_the_tables_of_lasting_names_never_change():
    assert names.PLACES.keys() == PLACES.keys()
    assert sha256(repr((names.TOWNS, names.PLACES)).encode()).hexdigest()[:16] == "b7ec7cb537f3b318"
