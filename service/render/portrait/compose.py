"""Stacks the layers into a picture. They are all drawn at import, so a portrait costs one join."""

from hashlib import blake2s
from typing import NamedTuple
from zlib import crc32

from service.render.portrait.armor import ARMORS, HELMET, SHIELD, worn
from service.render.portrait.attitudes import ATTITUDES, eyes
from service.render.portrait.bodies import BODIES
from service.render.portrait.faces import FACES
from service.render.portrait.hair import HAIRS
from service.render.portrait.markings import MARKINGS
from service.render.portrait.palettes import PALETTES
from service.render.portrait.pen import SKIN, patch, picture
from service.render.portrait.tusks import TUSKS
from service.render.raster import to_png


class Likeness(NamedTuple):
    """All that a portrait shows: an entry from each appearance table, and what the orc wears."""

    body: str
    face: str
    tusks: str
    hair: str
    markings: str
    attitude: str
    armor: str
    shield: bool
    helmet: bool


_RIM = (
    '<g fill="none"><circle r="191" stroke-width="17"/><circle r="191" stroke="#b08d4a" stroke-width="9"/>'
    '<circle r="191" stroke-width="5" stroke-dasharray="0 50"/></g>'
)
_PATTERNS = {name: patch(attitude.pattern, SKIN) for name, attitude in ATTITUDES.items()}
_WORN = {(armor, name): worn(armor, body) for armor in ARMORS for name, body in BODIES.items()}
_EYES = {(face, attitude): eyes(FACES[face], ATTITUDES[attitude]) for face in FACES for attitude in ATTITUDES}


def svg(likeness: Likeness, size: int, shape: str) -> bytes:
    """The portrait, `size` pixels across, as a "square" or as a "round" token."""
    body, face, attitude = BODIES[likeness.body], FACES[likeness.face], ATTITUDES[likeness.attitude]
    palette = PALETTES[crc32("".join(likeness[:6]).encode()) % len(PALETTES)]
    marks = (
        f'<path d="M-200-200h400v400h-400z" fill="{palette.backdrop}" stroke="none"/>'
        f'<g fill="{palette.pattern}">{_PATTERNS[likeness.attitude]}</g>'
        f'<g fill="{palette.skin}" color="{palette.hair}">'
        f"{body.torso}{_WORN[likeness.armor, likeness.body]}{SHIELD if likeness.shield else ''}"
        f'<g transform="{body.head}rotate({attitude.tilt})">'
        f"{face.head}{attitude.on_skin}{MARKINGS[likeness.markings]}{HAIRS[likeness.hair]}{body.on_face}"
        f"{HELMET if likeness.helmet else ''}{_EYES[likeness.face, likeness.attitude]}"
        f"{attitude.mouth}{face.features}{TUSKS[likeness.tusks]}{attitude.on_top}</g></g>"
    )
    return picture(size, _round(marks, f"{size}{likeness}") if shape == "round" else marks)


def _round(marks: str, identity: str) -> str:
    """A clip needs an id, and pictures inline on one page share their ids. So each picture has its own.

    A browser loses that clip if an earlier copy of the same picture is hidden. It then has the outer one, which is CSS
    and which other programs pass over.
    """
    id = "orc-" + blake2s(identity.encode(), digest_size=8).hexdigest()
    clip = f'<clipPath id="{id}"><circle r="192" visibility="visible"/></clipPath>'
    return f'{clip}<g clip-path="circle(192px at 0 0) view-box"><g clip-path="url(#{id})">{marks}</g></g>{_RIM}'


def png(likeness: Likeness, size: int, shape: str) -> bytes:
    """The same picture as `svg`, in pixels."""
    return to_png(svg(likeness, size, shape))
