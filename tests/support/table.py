"""Play at a table where every die is set by hand."""

from tests.support.client import post, refusal, send

GRUNT, OLOG = "/v1/grunt/", "/v1/olog/"


def play(call, dice=None, *, game=GRUNT, **body):
    """The reply to a call that must need exactly these faces: no more and no fewer."""
    reply = post(game + call, dice=dice, dice_only=True, **body)
    assert "unused_dice" not in reply, reply["unused_dice"]
    return reply


def refused(call, *, game=GRUNT, **body):
    """The code of the 409."""
    return refusal(game + call, **body)["code"]


def invalid(call, *, game=GRUNT, **body):
    """The pointers of the 422."""
    response = send(game + call, body)
    assert response.status_code == 422, response.text
    return [error["pointer"] for error in response.json["errors"]]


def sheet(**orc):
    return post(GRUNT + "sheet", orc=orc)["orc"]


def ids(things):
    return [thing["id"] for thing in things]


def hps(foes):
    return [foe["hp"] for foe in foes]


def having(thing, *fields):
    return tuple(thing[field] for field in fields)
