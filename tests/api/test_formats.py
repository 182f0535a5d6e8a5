"""Text, Markdown and CSV."""

import csv
import io

import pytest
from markdown_it import MarkdownIt
from msgspec import Struct

from service.api.grunt import GRUNT
from service.api.http.formats import AS_TEXT
from service.api.routes import routes
from service.grunt.actions.scene import Fellow
from service.grunt.model.rules import Rules
from service.grunt.model.sheet import fill_in
from service.render.pages import Reply, page
from tests.support.client import APP, get, grunt, send

AWKWARD = [
    "<b>x</b>",
    "**x** _y_ ~~z~~ `c` ||s||",
    "[a](http://x.example) ![i](u)",
    "# x",
    "- x",
    "1. x",
    "> x",
    "&amp; \\",
    "    x",
]


@pytest.mark.parametrize(
    "route",
    [each for each in routes(APP) if each.endpoint.game and AS_TEXT in each.endpoint.formats],
    ids=lambda e: e.path,
)
def test_a_format_tells_the_same_result_as_json(client, route):
    def call(format):
        given = route.endpoint.example | {"seed": "same"}
        if "POST" in route.methods:
            return client.post(f"{route.path}?format={format}", json=given)
        query = {name: value for name, value in given.items() if name not in route.in_path}
        return client.get(route.path.format(**given), query_string=query | {"format": format})

    summary, text, markdown = call("json").json["summary"], call("text"), call("markdown")
    assert (text.mimetype, markdown.mimetype) == ("text/plain", "text/markdown")
    assert text.text.splitlines()[0] == summary
    assert "".join(token.content for token in MarkdownIt().parse(markdown.text)[1].children) == summary


def test_a_text_sheet_fits_a_terminal(client):
    _, *sheet = client.get("/v1/grunt/orc?seed=grok&level=30&strong=2&weapon=maul&format=text").text.splitlines()
    assert max(map(len, sheet)) <= 80
    assert any(line.startswith("Wielding  Maul (house): 3d6, two hands") for line in sheet)


def test_dropped_dice_are_shown_in_brackets():
    body = {"orc": {}, "ability": "ego", "advantage": True, "dice": {"save": [17, 4, 9]}}
    text = send("/v1/grunt/save?format=text", body).text
    assert "save 2d20kl1  (17) 4 = 4" in text
    assert "unused        save: 9" in text


@pytest.mark.parametrize("words", AWKWARD)
def test_a_callers_text_is_only_text_in_markdown(words):
    orc = {"name": words, "notes": f"a\n\n{words}", "tools": [{"name": words, "description": words}]}
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse(
        send("/v1/grunt/sheet?format=markdown", {"orc": orc}).text
    )
    plain = MarkdownIt().parse(send("/v1/grunt/sheet?format=markdown", {"orc": {"notes": "a", "tools": ["net"]}}).text)

    def structure(parsed):
        return [(token.type, [child.type for child in token.children or ()]) for token in parsed]

    assert structure(tokens) == structure(plain)
    assert words.strip() in tokens[4].children[0].content


def test_markdown_calls_nobody_and_links_nowhere():
    text = send("/v1/grunt/sheet?format=markdown", {"orc": {"name": "@everyone", "notes": "https://x.example"}}).text
    assert "@everyone" not in text
    assert "https://" not in text


def test_text_holds_no_terminal_escapes():
    orc = {"notes": "a\x1b[2Jb\rc", "idols": [{"name": "Eye", "effect": "\x9b\x07"}]}
    text = send("/v1/grunt/idol?format=text", {"orc": orc, "dice": {"idol": [6]}}).text
    assert text.replace("\n", "").isprintable()


def test_summaries_hold_no_angle_brackets_and_names_stay_whole():
    reply = grunt("fight", orcs=[{"name": "<i>Grök</i>"}], foes=[{"name": "<b>", "hp": 1}], seed=1)
    assert "‹i›Grök‹/i›" in reply["rounds"][0]["turns"][0]["summary"]
    assert reply["orcs"][0]["name"] == "<i>Grök</i>"
    assert get("/v1/grunt/warband", name="<i>")["members"][0]["summary"].startswith("‹i›")
    assert "Grök".encode() in send("/v1/grunt/orc", {"name": "Grök"}).data


def rows(client, game, **query):
    response = client.get(f"/v1/{game}/warband", query_string={"seed": "raid", "format": "csv", **query})
    assert response.mimetype == "text/csv"
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))


def test_csv_has_a_row_for_each_member(client):
    for row, member in zip(rows(client, "grunt"), get("/v1/grunt/warband", seed="raid")["members"], strict=True):
        orc = member["orc"]
        assert (row["seed"], int(row["strong"]), row["hair"]) == (member["seed"], orc["strong"], orc["looks"]["hair"])
    for row, member in zip(rows(client, "olog"), get("/v1/olog/warband", seed="raid")["members"], strict=True):
        held = {virtue["id"]: str(virtue["modifier"]) for virtue in member["orc"]["virtues"]}
        assert {key: cell for key, cell in row.items() if cell} == {"seed": member["seed"], **held}


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", '=A1,"x"'])
def test_csv_defuses_formulas(client, formula):
    [row] = rows(client, "grunt", count=1, name=formula, weapon="crooked_staff", staff_effect=formula)
    assert row["name"] == row["staff_effect"] == "'" + formula


def test_csv_beyond_ascii_is_marked_as_utf8_for_excel(client):
    assert client.get("/v1/grunt/warband?format=csv&name=Grök").data.startswith(b"\xef\xbb\xbfseed,")
    assert client.get("/v1/grunt/warband?format=csv").data.startswith(b"seed,")


def test_a_result_is_laid_out_and_completed_by_its_type_and_not_by_its_field_names():
    class Camp(Struct, frozen=True):
        rounds: int
        rows: str
        tents: tuple[tuple[Fellow, ...], ...]

    camp = Camp(3, "crooked", ((Fellow(fill_in(Rules(), name="Grok")),),))
    assert list(page(Reply(summary="A camp.", result=camp, seed=None, rolls=None, unused_dice=None))) == ["A camp."]
    assert GRUNT.complete(camp, Rules()).tents[0][0].orc.derived.label == "Grok"


@pytest.mark.parametrize("name", ["x;=1+1;", 'x; "@SUM(1)', "=1;+1;-1"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula_whichever_separator_opens_the_csv(client, name, separator):
    table = client.get("/v1/grunt/warband", query_string={"name": name, "count": 1, "format": "csv"}).text
    cells = [cell for row in csv.reader(io.StringIO(table), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
