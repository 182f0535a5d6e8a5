"""The Towngeon's printable page."""

from markupsafe import Markup

from service.grunt.content.powers import SPELLS
from service.grunt.model.foes import Foe
from service.grunt.model.powers import CONDITIONS
from service.grunt.towngeon.document import Towngeon
from service.grunt.towngeon.layout import lay_out
from service.render import html, maps
from service.render.grunt import towngeons


def printout(town: Towngeon, links: object) -> str:
    cast = {id for place in town.places for squad in towngeons.squads(place) for id in squad[0].spells or ()}
    spells = [spell for id, spell in SPELLS.items() if id in cast]
    return html.document(
        "towngeon.html",
        town=town,
        links=links,
        map=Markup(maps.svg(lay_out(town.seed, town.kind), view="gm", square=20).decode()),  # it holds no caller's text
        words=towngeons,
        box_worth=box_worth,
        spells=spells,
        conditions=CONDITIONS.values(),
    )


def box_worth(squad: list[Foe]) -> int:
    """The HP that one box stands for."""
    most = max(foe.hp or 0 for foe in squad)
    if most <= 20:
        return 1
    return 5 if most <= 50 else 10
