"""Requests as real clients send them."""

import json
from itertools import combinations

import pytest

from tests.support.client import get, grunt, send

ATTACK = {"orc": {"name": "Grök", "strong": 3, "weapons": ["battleaxe"]}, "target": "guard", "seed": "2"}
PATH = "/v1/grunt/attack"


def attack(**changes):
    return grunt("attack", **ATTACK | changes)


def faults(response):
    assert response.status_code == 422, response.text
    return {error["pointer"]: error["detail"] for error in response.json["errors"]}


@pytest.mark.parametrize("label", [None, "text/plain", "application/x-www-form-urlencoded", "multipart/form-data"])
def test_a_body_is_json_whatever_its_label(client, label):
    assert client.post(PATH, data=json.dumps(ATTACK), content_type=label).json == attack()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_may_be_saved_by_windows(client, encoding):
    saved = json.dumps(ATTACK, ensure_ascii=False, indent=4).replace("\n", "\r\n").encode(encoding)
    assert client.post(PATH, data=saved).json == attack()


@pytest.mark.parametrize("body", [b"", b" \r\n", b"\xef\xbb\xbf"])
def test_an_empty_body_is_an_empty_object(client, body):
    assert client.post("/v1/grunt/orc", data=body).json["orc"]["level"] == 0
    assert set(faults(client.post(PATH, data=body))) == {"/orc", "/target"}


@pytest.mark.parametrize(
    "changes",
    [
        {"seed": 2},
        {"seed": 2.0},
        {"orc": ATTACK["orc"] | {"strong": 3.0}},
        {"advantage": 0, "disadvantage": False},
        {"advantage": 1, "disadvantage": 1},
        {"weapon": None, "close": None, "rules": None, "dice": None, "orc": ATTACK["orc"] | {"hp": None}},
        {"rules": {}, "dice": {"attack": None}},
        {"rules": [], "dice": [], "orc": ATTACK["orc"] | {"looks": []}},
        {"weapon": "", "surname": "  ", "rules": {"xp_curve": ""}, "target": {"id": "guard", "name": "", "damage": ""}},
        {"orc": ATTACK["orc"] | {"surname": " ", "ref": "", "notes": "", "wielding": "", "looks": {"hair": ""}}},
        {"orc": ATTACK["orc"] | {"weapons": [{"id": "axe", "name": "", "source": "", "effect": ""}]}},
        {"weapon": "AXE", "target": " Guard"},
        *(
            {"orc": ATTACK["orc"] | {"weapons": [id]}}
            for id in ("axe", "Battle-Axe", "battle axe", {"id": "BATTLE_AXE"})
        ),
    ],
)
def test_other_spellings_give_the_same_result(changes):
    assert attack(**changes) == attack()


def test_ids_match_by_display_name():
    orc = grunt("sheet", orc={"tools": ["Man-Sized Net", "Dragon’s Dirt"], "looks": {"hair": "mowawk"}})["orc"]
    assert [tool["id"] for tool in orc["tools"]] == ["net", "dragons_dirt"]
    assert orc["looks"] == {"hair": "Mohawk"}


def test_zero_is_a_seed_and_ours_start_with_a_letter():
    assert grunt("orc", seed=0) == get("/v1/grunt/orc", seed="0")
    seeds = {get("/v1/grunt/orc")["seed"] for _ in range(20)}
    assert len(seeds) == 20
    assert all(seed[0].isalpha() for seed in seeds)


def test_a_get_and_a_post_are_one_call():
    dice = {"gear": [1, 2, 3]}
    by_get = get("/v1/grunt/orc", seed="é &", level="3.0", xp_curve="Rising", dice=json.dumps(dice), _="1")
    assert by_get == grunt("orc", seed="é &", level=3, rules={"xp_curve": "rising"}, dice=dice)


def test_a_trailing_slash_changes_nothing(client):
    assert client.post(PATH + "/", json=ATTACK).json == attack()
    assert client.get("/v1//grunt/orc").status_code == 404


@pytest.mark.parametrize(
    ("orc", "pointer", "cause"),
    [
        ({"strong": 3.7}, "/orc/strong", "whole number, not 3.7"),
        ({"strong": "3"}, "/orc/strong", "without quotes"),
        ({"strong": True}, "/orc/strong", "not true"),
        ({"strong": 100}, "/orc/strong", "to 99"),
        ({"strnog": 3}, "/orc/strnog", "Did you mean 'strong'?"),
        ({"weapons": ["swrod"]}, "/orc/weapons/0", "Did you mean 'sword'?"),
        ({"weapons": [{"id": "swrod"}]}, "/orc/weapons/0/id", "Did you mean 'sword'?"),
        ({"weapons": "sword"}, "/orc/weapons", "a list"),
        ({"weapons": [None]}, "/orc/weapons/0", "not null"),
        ({"weapons": [{"name": "Sword"}]}, "/orc/weapons/0/damage", "send its id"),
        ({"weapons": ["sword"] * 51}, "/orc/weapons", "not 51"),
        ({"name": "Gr\nok"}, "/orc/name", "U+000A"),
        ({"name": "x" * 65}, "/orc/name", "at most 64"),
        ({"notes": "\ud800"}, "/orc/notes", "surrogate"),
        ({"weapons": [{"id": "sword", "name": "\ud800"}]}, "/orc/weapons/0/name", "surrogate"),
        ({"a/b~": 1}, "/orc/a~1b~0", "Unknown field"),
    ],
)
def test_a_fault_names_its_place_and_cause(orc, pointer, cause):
    assert cause in faults(send("/v1/grunt/sheet", {"orc": orc}))[pointer]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("d8", "1d8"),
        ("2D6 + 1", "2d6+1"),
        ("1d6−1", "1d6-1"),
        (4, "4"),
        ("4", "4"),
        *((typed, "1d6-1") for typed in ("1d6 + -1", "1d6–1", "1d6 — 1", "-1+1d6", "1d6+2-3", "1\u00a0d6\t-  1 ")),
        *((typed, "1d6+2") for typed in ("2+1d6", "1W6+2", "1d6\u3000+\u20022", "1 + d6 - -1")),
        ("d%", "1d100"),
        ("1d6+0", "1d6"),
    ],
)
def test_damage_notation(typed, read):
    assert grunt("morale", target={"damage": typed})["target"]["damage"] == read


@pytest.mark.parametrize("typed", ["21d6", "5d100", "1d101", "0d6", "1d0", "1d6+1000", "1d6\n", "2d6+1d4", -1, 1000])
def test_damage_past_the_limits(typed):
    assert "/target/damage" in faults(send("/v1/grunt/morale", {"target": {"damage": typed}}))


@pytest.mark.parametrize(
    ("query", "pointer", "cause"),
    [
        ("levle=3", "/levle", "Did you mean 'level'?"),
        ("level=1&level=2", "/level", "more than once"),
        ("seed=grok?level=3", "/level", "&level="),
        ("?seed=grok", "/seed", "&seed="),
        ("seed=a&t=soon", "/t", "Unknown"),
        ("seed=a&3", "/3", "Unknown"),
        ("levle=", "/levle", "Did you mean 'level'?"),
        ("natural_20_hits", "/natural_20_hits", "a value"),
        ("level=two", "/level", "whole number"),
        ("dice=[1", "/dice", "JSON text"),
        ('dice={"atack":[1]}', "/dice/atack", "Unknown dice purpose"),
        ("format=csv", "/format", "json, text, markdown"),
        ("name=%ff", "/query", "UTF-8"),
    ],
)
def test_a_query_is_checked_like_a_body(client, query, pointer, cause):
    assert cause in faults(client.get(f"/v1/grunt/orc?{query}"))[pointer]


def test_nothing_is_ignored_in_the_wrong_place(client):
    assert "JSON body" in faults(client.post("/v1/grunt/orc?seed=grok"))["/seed"]
    assert "no body" in faults(client.get("/v1/grunt/orc", data='{"seed": "grok"}'))[""]
    assert "/dice" in faults(send(PATH + "/odds", ATTACK | {"dice": {"attack": [1]}}))
    assert "/rules/xp_curve" in faults(send("/v1/olog/orc", {"rules": {"xp_curve": "flat"}}))
    assert "/x" in faults(client.get("/openapi.json?x=1"))


@pytest.mark.parametrize("call", ["orc", "portrait.svg"])
@pytest.mark.parametrize(
    "added",
    [
        *("&fbclid=x", "&utm_source=x&utm_source=y", "?utm_medium=x", "&cors-retry=1", "&t=1798900000", "&1798900000"),
        *("&name=&level=&hair=&dice=&dice_only=&xp_curve=", "&name=++", "&seed=", "&"),
    ],
)
def test_what_the_user_never_typed_changes_nothing(client, call, added):
    assert client.get(f"/v1/grunt/{call}?seed=grok{added}").data == client.get(f"/v1/grunt/{call}?seed=grok").data


@pytest.mark.parametrize(
    ("typed", "seed"), [("why?", "why?"), ("a?b=c", "a?b=c"), ("a%3Flevel=3", "a?level=3"), ("+", " ")]
)
def test_an_odd_seed_is_still_that_seed(client, typed, seed):
    assert client.get(f"/v1/grunt/orc?seed={typed}").json["seed"] == seed


def test_numbers_that_add_up_past_the_limit_are_refused():
    assert send("/v1/grunt/morale", {"target": {"damage": "999+1d6+1"}}).json["code"] == "over_limit"


@pytest.mark.parametrize("path", ["/", "/openapi.json", "/openapi.yaml", "/v1/grunt/orc", "/Grök"])
def test_every_reply_says_that_it_is_utf8(client, path):
    assert client.get(path).mimetype_params == {"charset": "utf-8"}


def test_a_catalogue_item_sent_back_is_checked_once_anything_in_it_differs():
    [sword] = grunt("sheet", orc={"weapons": ["sword"]})["orc"]["weapons"]
    assert "/orc/weapons/0/hands" in faults(send("/v1/grunt/sheet", {"orc": {"weapons": [sword | {"hands": True}]}}))
    assert grunt("sheet", orc={"weapons": [sword | {"hands": 2}]})["orc"]["weapons"] == [sword | {"hands": 2}]


def test_any_set_of_fields_is_read_however_many_sets_came_before():
    numbers = ("xp", "kills", "defense", "strong", "sharp", "ego", "level")
    for names in combinations(numbers, 3):
        orc = grunt("sheet", orc=dict.fromkeys(names, 7))["orc"]
        assert [name for name in numbers if orc[name] == 7] == list(names)


def test_a_typed_client_may_send_the_fields_of_every_form():
    orc = {"sharp": 9, "ego": 9, "kills": 1}
    encounter = grunt("encounter", orcs=[orc], foes=["guard"])["encounter"]
    for call, body, key, entry, others in [
        ("gear", {"orc": orc}, "take", {"tool": "net"}, {"weapon": None, "idol": None}),
        ("gear", {"orc": orc}, "take", {"name": "Pot lid", "reduction": 1}, {"id": "", "damage": "", "hands": None}),
        ("gear", {"orc": orc}, "take", {"id": "net"}, {"name": "", "effect": None, "kind": ""}),
        ("attack", ATTACK, "close", {"id": "guard"}, {"orc": None}),
        ("attack", ATTACK, "close", {"orc": orc}, {"id": "", "count": None}),
        ("fight", {"orcs": [orc]}, "foes", {"id": "guard"}, {"foe": None, "at": None}),
        ("encounter/act", {"encounter": encounter}, "actions", {"do": "end"}, {"target": "", "to": None}),
    ]:
        plain, padded = (grunt(call, **body | {"seed": 1, key: [each]}) for each in (entry, entry | others))
        assert padded == plain


@pytest.mark.parametrize("entry", [{"orc": None}, {"hpp": None}, {"hp": ""}])
def test_a_missing_orc_a_typo_and_a_blank_number_are_still_refused(entry):
    [name] = entry
    assert list(faults(send(PATH, ATTACK | {"close": [entry]}))) == [f"/close/0/{name}"]


def test_the_kind_of_a_thing_to_take_matches_in_any_case():
    assert grunt("gear", orc={}, take=[{"name": "Rope", "kind": "Tool"}])["orc"]["tools"][0]["id"] == "rope"


def test_a_chunked_body_on_a_get_is_refused_under_any_server(client):
    chunked = {"HTTP_TRANSFER_ENCODING": "chunked", "CONTENT_LENGTH": "", "wsgi.input_terminated": True}
    response = client.get("/v1/grunt/orc", data=b'{"level": 3}', environ_overrides=chunked)
    assert "A GET takes no body" in faults(response)[""]


def test_an_item_nested_to_any_depth_is_refused_without_a_crash(client):
    bodies = ('{"orc": {"weapons": [' + "[" * depth + "]" * depth + "]}}" for depth in range(700, 1000, 5))
    assert {client.post("/v1/grunt/sheet", data=body).status_code for body in bodies} <= {400, 422}
