"""The Attitude table. An attitude owns the brows, gaze, mouth, tilt of the head and backdrop pattern."""

from typing import NamedTuple

from service.render.portrait.faces import Eye, Face
from service.render.portrait.paths import both, moved, tapered, whole
from service.render.portrait.pen import (
    BLOOD,
    BONE,
    GOLD,
    GULLET,
    brush,
    cord,
    disc,
    dots,
    light,
    line,
    patch,
    shade,
    shape,
)


class Brow(NamedTuple):
    """The height of the brow's lower edge at the nose, at its control point and at the temple.

    `opening` scales the eye beneath it.
    """

    inner: int
    bend: int
    outer: int
    opening: float = 1


class Attitude(NamedTuple):
    brows: tuple[Brow, Brow]
    mouth: str
    pattern: str
    on_skin: str = ""
    on_top: str = ""
    gaze: int = 0
    tilt: int = 0


def _eye(eye: Eye, brow: Brow, side: int, gaze: int) -> str:
    inner, bend, outer, opening = brow
    top = (inner + 2 * bend + outer) / 4
    depth = eye.depth * opening
    floor = top + depth * 4 / 3
    white = f"M14 {inner} Q36 {bend} 57 {outer} C60 {floor} 20 {floor} 14 {inner}Z"
    ridge = (
        f"M6 {inner + 4} Q36 {bend + 2} 66 {outer - 1} L70 {outer - 12} "
        f"L54 {outer - 11} Q34 {bend - 11} 10 {inner - 10}Z"
    )
    gleam = tapered(f"M14 {inner - 17} Q36 {bend - 19} 60 {outer - 17}", 6)
    x, y = 36 * side + gaze, top + eye.drop + depth * 0.45
    return (
        shape(moved(white, y=eye.drop, wide=side), eye.white, 3)
        + disc(x, y, eye.radius, eye.iris, 1)
        + dots(f"{x} {y}", 6)
        + (dots(f"{x - 3} {y - 3}", 6, "#fff") if eye.glint else "")
        + patch(moved(ridge, y=eye.drop, wide=side))
        + light(moved(gleam, y=eye.drop, wide=side))
    )


def eyes(face: Face, attitude: Attitude) -> str:
    """The face's eyeballs under the attitude's brows."""
    pairs = zip(face.eyes, attitude.brows, (-1, 1), strict=True)
    return "".join(_eye(eye, brow, side, attitude.gaze) for eye, brow, side in pairs)


_FURROW = brush(both("M4 -22 Q3 -32 8 -42"))
_STEAM = (
    "M84 -20 Q104 -36 106 -56 C88 -68 100 -88 112 -82 C112 -106 144 -104 140 -82 "
    "C158 -74 148 -50 130 -56 Q116 -30 84 -20Z"
)
# Thin washes, one inside another, because a gradient would need an id.
_FLUSH = (
    '<g fill="#e21" fill-opacity=".13" stroke="none">'
    + "".join(f'<ellipse cy="-8" rx="{width}" ry="{width * 24 // 19}"/>' for width in range(73, 40, -3))
    + "</g>"
)

_HEATED = Attitude(
    brows=(Brow(-15, -18, -28),) * 2,
    mouth=shape(whole("M0 51 Q30 40 48 46 Q58 56 58 74 Q30 70 0 70"), BONE)
    + line("M0 51 L0 70" + both("M0 60 L20 58 L26 65 L32 56 L54 62 M13 48 L13 70"), 3)
    + brush("M-22 84 Q0 76 22 84" + both("M26 24 Q50 26 62 46"), 5),
    pattern=whole(
        "M0 -196 Q20 -150 50 -140 Q70 -160 66 -186 Q112 -150 108 -104 Q138 -116 144 -152 "
        "Q176 -90 152 -40 Q176 -46 192 -76 Q210 20 170 200 L0 200"
    ),
    on_skin=_FLUSH + shape(both(_STEAM), "#fff"),
)

_ANGRY = Attitude(
    brows=(Brow(-9, -20, -35),) * 2,
    mouth=shape(whole("M0 42 Q26 34 44 42 Q58 52 56 70 Q44 74 32 88 Q20 95 0 94"), GULLET, 5)
    + patch("M-22 86 Q-18 66 0 72 Q18 66 22 86Z", "#d4525a")
    + shape(
        whole("M0 42 Q20 37 34 39 L27 60 L20 49 L10 52 L0 51") + whole("M0 86 L7 81 L12 87 L20 79 L25 90 L0 94"),
        BONE,
        2,
    )
    + brush(both("M28 24 Q52 28 62 50"), 5),
    pattern=whole(
        "M0 -215 L28 -140 L84 -196 L80 -120 L176 -166 L124 -78 L215 -76 L146 -20 L215 30 L140 50 L200 140 L0 200"
    ),
    on_skin=_FURROW,
)

_BLOODTHIRSTY = Attitude(
    brows=(Brow(-13, -32, -30, 1.15),) * 2,
    mouth=patch(
        "M-54 58 Q-50 84 -40 88 C-34 90 -40 112 -30 112 C-20 112 -30 92 -18 94 "
        "L20 94 C26 96 22 104 30 104 C38 104 30 88 40 86 L54 58Z",
        BLOOD,
    )
    + shape(whole("M0 50 Q40 50 68 32 Q62 80 0 84"), GULLET, 5)
    + shape(whole("M0 50 Q40 50 66 34 L56 56 L46 47 L36 62 L28 51 L20 65 L13 52 L6 64 L0 54"), BONE, 2)
    + shape("M-14 72 Q2 64 18 72 Q22 100 6 114 Q-14 102 -14 72Z", "#e5566a", 3)
    + brush("M2 72 Q5 84 4 98", 3),
    pattern=both(
        "M0 -200 L200 -200 L200 -60 C160 -80 186 20 166 20 C146 20 170 -90 146 -90 C128 -90 144 -50 126 -50 "
        "C108 -50 126 -140 104 -140 C86 -140 102 -100 84 -100 C66 -100 84 -166 60 -166 "
        "C42 -166 56 -134 40 -134 C24 -134 40 -172 0 -168Z"
    ),
    tilt=-5,
)

_VEIN = "M-5 -17 Q-4 -4 -17 -5 M5 -17 Q4 -4 17 -5 M-5 17 Q-4 4 -17 5 M5 17 Q4 4 17 5"
_IRRITABLE = Attitude(
    brows=(Brow(-14, -12, -18, 0.65), Brow(-15, -30, -32)),
    mouth=shape("M-56 70 Q-30 60 -8 60 Q8 40 30 40 Q52 44 56 70 Q20 66 -8 66Z", BONE)
    + line("M2 60 L10 53 L17 61 L25 52 L32 61 L42 54", 3)
    + brush("M-22 78 Q2 74 24 80 M22 30 Q46 26 60 44", 5),
    pattern=both(
        "M70 -110 L96 -160 L108 -142 L150 -196 L124 -112 L110 -130 L90 -96Z "
        "M120 -60 L156 -104 L162 -82 L210 -110 L152 -48 L146 -68Z "
        "M130 0 L166 -24 L168 -4 L214 -6 L156 22 L154 2Z"
    ),
    on_skin=_FURROW,
    on_top=cord(moved(_VEIN, 46, -58, 0.8, 0.8), 4, "#ff3b30")
    + brush("M-62 -10 Q-68 -8 -74 -12 M-60 -4 Q-66 2 -73 2", 3),
    tilt=3,
)

_OPPORTUNISTIC = Attitude(
    brows=(Brow(-15, -18, -21, 0.85), Brow(-20, -40, -26, 1.05)),
    mouth=shape("M-54 66 Q10 66 64 36 Q60 70 24 74 Q-14 76 -54 66Z", BONE)
    + shape("M8 59 L23 55 L24 74 L8 74Z", GOLD, 3)
    + line("M-8 63 L-8 73 M-22 65 L-22 71", 3)
    + brush("M54 30 Q68 30 72 44 M-14 85 Q8 90 28 83", 5),
    pattern="M-40 -176 C-230 -150 -230 130 0 150 C-170 60 -150 -110 -40 -176Z"
    + "".join(
        moved(whole("M0 -20 Q2 -2 16 0 Q2 2 0 20"), x, y, size, size)
        for x, y, size in [(112, -116, 1.6), (156, -56, 1), (66, -156, 0.8)]
    ),
    gaze=9,
    tilt=6,
)

_BITTER = Attitude(
    brows=(Brow(-20, -14, -18, 0.85),) * 2,
    mouth=shape(whole("M0 46 Q36 46 58 76 Q28 60 0 62"), outline=3)
    + shade(whole("M0 62 Q22 60 34 68 Q16 68 0 76"))
    + brush("M-62 82 Q0 10 62 82", 9)
    + brush(both("M26 24 Q56 34 70 76") + "M-18 88 Q0 78 18 88", 4),
    pattern="".join(
        moved("M0 0 L7 0 L-17 70 L-24 70Z", x, y)
        for x, y in [
            (-160, -190),
            (-110, -150),
            (-60, -200),
            (-156, -90),
            (-176, -10),
            (70, -196),
            (118, -160),
            (176, -180),
            (164, -84),
            (190, -20),
        ]
    ),
    on_skin=patch(both("M16 -8 L60 -12 Q58 14 38 14 Q20 10 16 -8Z"), "#214", 0.35) + brush("M-30 -46 Q0 -58 30 -46", 3),
    gaze=-3,
    tilt=-3,
)

ATTITUDES = {
    "Heated": _HEATED,
    "Angry": _ANGRY,
    "Bloodthirsty": _BLOODTHIRSTY,
    "Irritable": _IRRITABLE,
    "Opportunistic": _OPPORTUNISTIC,
    "Bitter": _BITTER,
}
