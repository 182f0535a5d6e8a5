"""Following any advice works."""

import pytest

from tests.support.client import send

ATTACK = {"orc": {}, "target": {}}
AT = {"at": [3, 3]}


@pytest.mark.parametrize(
    ("call", "sent", "advice", "followed"),
    [
        ("grunt/attack/odds", {**ATTACK, "dice": {}}, "leave it out", ATTACK),
        ("grunt/attack", {**ATTACK, "group_hd": "total"}, "goes in rules", {**ATTACK, "rules": {"group_hd": "total"}}),
        ("grunt/attack", {**ATTACK, "strong": 3}, '{"orc": {"strong": …}}', {**ATTACK, "orc": {"strong": 3}}),
        ("grunt/attack", {**ATTACK, "cleave": [3]}, "goes in dice", {**ATTACK, "dice": {"cleave": [3]}}),
        ("grunt/attack", {**ATTACK, "close": [{"ego": 1}]}, "in orc", {**ATTACK, "close": [{"orc": {"ego": 1}}]}),
        ("grunt/attack", {**ATTACK, "hd": 2}, '{"target": {"hd": …}}', {**ATTACK, "target": {"hd": 2}}),
        ("grunt/gear", {"orc": {}, "tool": "net"}, '{"take": [{"tool": …}]}', {"orc": {}, "take": [{"tool": "net"}]}),
        (
            "grunt/encounter",
            {"orcs": [{}], "foes": [{"id": "guard", **AT}]},
            '{"foe": {"id": …}}',
            {"orcs": [{}], "foes": [{"foe": {"id": "guard"}, **AT}]},
        ),
        (
            "grunt/fight",
            {"orcs": [{"name": "Grok", **AT}], "foes": ["guard"]},
            '{"orc": {"name": …}}',
            {"orcs": [{"orc": {"name": "Grok"}, **AT}], "foes": ["guard"]},
        ),
        ("grunt/sheet", {"orc": {"hair": "Bald"}}, "goes in looks", {"orc": {"looks": {"hair": "Bald"}}}),
        ("grunt/xp", {"deeds": [], "ego": 2}, '{"orcs": [{"ego": …}]}', {"deeds": [], "orcs": [{"ego": 2}]}),
        ("grunt/orc", {"weapons": ["axe"]}, "'weapon'? Then change its value too", {"weapon": "axe"}),
        ("olog/check", {"orc": {"strong": 3}}, "Use one of: name, ref, virtues", {"orc": {"name": "Izec"}}),
        ("olog/orc", {"rules": {"xp_curve": "flat"}}, "Use one of: check_ties", {"rules": {"check_ties": True}}),
        ("olog/orc", {"xp_curve": "flat"}, "Use one of: name", {}),
        ("grunt/orc", {"strong": 3, "strnog": 3}, "Use one of: name", {"strong": 3}),
    ],
)
def test_advice_on_a_field_can_be_followed(call, sent, advice, followed):
    assert any(advice in error["detail"] for error in send(f"/v1/{call}", sent).json["errors"])
    assert send(f"/v1/{call}", followed).status_code == 200


@pytest.mark.parametrize(
    ("method", "url", "body", "advice"),
    [
        ("POST", "orc", {"format": "text"}, "?format=text"),
        ("POST", "orc?level=3", {}, "it goes in the JSON body."),
        ("POST", "orc?xp_curve=flat", {}, "JSON body's rules"),
        ("POST", "orc?formt=text", {}, "Did you mean 'format'?"),
        ("GET", "orc?rules=x", None, "a parameter of its own"),
        ("GET", "orc?levle=3", None, "Did you mean 'level'?"),
        ("GET", "orc", {"level": 3}, "query parameters, or a POST."),
        ("GET", "portrait.svg", {"level": 3}, "Use query parameters."),
    ],
)
def test_advice_fits_the_method(client, method, url, body, advice):
    detail = client.open(f"/v1/grunt/{url}", method=method, json=body).json["detail"]
    assert advice in detail
    assert "its value" not in detail
