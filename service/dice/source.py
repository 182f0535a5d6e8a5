"""Where faces come from: the caller first, then the seed. docs/dice.md is the specification."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Annotated

from msgspec import Struct, structs

from service.core.refusal import Refusal

MAX_SIDES = 100

# For each size of die, the two arguments of `bytes.translate`: the face that each byte reads as,
# and the bytes to skip because they would favour the low faces.
_READINGS = {
    sides: (bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256)))
    for sides in range(1, MAX_SIDES + 1)
}
_UNSTARTED = (b"", 0)  # the bytes unread, and the next block


class Roll(Struct, frozen=True, omit_defaults=True):
    """One roll, with every die that fell."""

    purpose: Annotated[str, "What it was rolled for: its key in `dice`."]
    formula: Annotated[str, "In VTT notation: `kh` and `kl` keep high and low, `r1` rerolls, `x` explodes."]
    sides: Annotated[int, "The size of the dice."]
    faces: Annotated[tuple[int, ...], "Every face, in the order rolled."]
    dropped: Annotated[tuple[int, ...], "Indexes of the faces that do not count."]
    total: Annotated[int, "The faces that count, plus the formula's modifier."]
    supplied: Annotated[int, "How many of the faces, from the first, were the caller's."]
    separate: Annotated[bool | None, "True if each face is read by itself, so that the total means nothing."] = None
    overruled: Annotated[tuple[int, ...] | None, "Indexes of the faces whose result a pin replaced, if any."] = None


def signed(modifier: int) -> str:
    """A formula's tail: `+3`, `-1` or nothing."""
    return f"{modifier:+}" if modifier else ""


def member_seeds(call: str, seed: str, count: int) -> list[str]:
    """A seed for each member of a warband, short and URL-safe whatever the warband's own seed is."""
    stem = sha256(f"{call}\n{seed}".encode()).hexdigest()[:12]
    return [f"w{stem}-{number}" for number in range(1, count + 1)]


class Dice:
    """The dice of one call. Each purpose has a stream of its own, so no roll disturbs another."""

    __slots__ = ("_at_the_table", "_key", "_only", "_streams", "_unlogged", "_used", "log", "seed", "supplied")

    def __init__(
        self,
        call: str,
        seed: str,
        supplied: Mapping[str, Sequence[int]] | None = None,
        only: bool = False,
        logged: bool = True,
    ) -> None:
        self.seed = seed
        self.supplied = supplied or {}
        self.log: list[Roll] | None = [] if logged else None
        self._key = f"{call}\n{seed}\n"
        self._only = only
        self._at_the_table = only or bool(supplied)
        self._streams: dict[str, tuple[bytes, int]] = {}
        self._used: dict[str, int] = {}
        self._unlogged = 0

    def draw(self, purpose: str, count: int, sides: int) -> bytes:
        """The next faces for a purpose. Whoever draws them also `record`s the roll they make."""
        faces = self._take_supplied(purpose, count, sides) if self._at_the_table else b""
        if not faces:
            unread, block = self._streams.get(purpose, _UNSTARTED)
            if not unread:
                unread = sha256(f"{self._key}{purpose}\n{block}".encode()).digest()
                block += 1
            self._streams[purpose] = unread[count:], block
            reading, unfair = _READINGS[sides]
            faces = unread[:count].translate(reading, unfair)
        count -= len(faces)
        # Some are still wanted if the caller's faces or the block ran out, or if a byte was skipped.
        return faces + self.draw(purpose, count, sides) if count else faces

    def record(
        self,
        purpose: str,
        formula: str,
        sides: int,
        faces: Sequence[int],
        dropped: Sequence[int],
        total: int,
        separate: bool = False,
    ) -> None:
        if self.log is not None:
            roll = Roll(purpose, formula, sides, tuple(faces), tuple(dropped), total, self._unlogged, separate or None)
            self.log.append(roll)
            self._unlogged = 0

    def overrule(self, pins: Sequence[object]) -> None:
        """Mark the faces of the last roll whose pins are set."""
        if self.log and any(pins):
            overruled = tuple(index for index, pin in enumerate(pins) if pin)
            self.log[-1] = structs.replace(self.log[-1], overruled=overruled)

    def roll(self, purpose: str, count: int, sides: int) -> bytes:
        """Faces that are each read by themselves."""
        faces = self.draw(purpose, count, sides)
        if self.log is not None:
            self.record(purpose, f"{count}d{sides}", sides, faces, (), sum(faces), separate=count > 1)
        return faces

    def keep(self, purpose: str, count: int, sides: int, keep: int, highest: bool, modifier: int = 0) -> int:
        """The sum of the highest or lowest `keep` of `count` dice. The modifier shows only in the log."""
        faces = self.draw(purpose, count, sides)
        if keep == 1:
            kept = faces[0] if count == 1 else max(faces) if highest else min(faces)
        else:
            kept = sum(sorted(faces, reverse=highest)[:keep])
        if self.log is not None:
            self.log.append(_keeping(purpose, sides, faces, keep, highest, modifier, kept, self._unlogged))
            self._unlogged = 0
        return kept

    def pick(self, purpose: str, entries: int, allowed: Callable[[int], bool] | None = None) -> int:
        """An index into a table, rolled again until it is `allowed`. At least one must be."""
        faces = self.draw(purpose, 1, entries)
        while allowed and not allowed(faces[-1] - 1):
            faces += self.draw(purpose, 1, entries)
        if self.log is not None:
            rejected = range(len(faces) - 1)
            self.record(purpose, f"1d{entries}", entries, faces, rejected, faces[-1], separate=bool(rejected))
        return faces[-1] - 1

    @property
    def rolled(self) -> bool:
        return bool(self._streams)

    def used(self) -> dict[str, Sequence[int]]:
        """The caller's faces that were needed, by purpose."""
        return {purpose: self.supplied[purpose][:used] for purpose, used in self._used.items() if used}

    def unused(self) -> dict[str, Sequence[int]]:
        """The caller's faces that were not, by purpose."""
        left = ((purpose, faces[self._used.get(purpose, 0) :]) for purpose, faces in self.supplied.items())
        return {purpose: faces for purpose, faces in left if faces}

    def _take_supplied(self, purpose: str, count: int, sides: int) -> bytes:
        used = self._used.get(purpose, 0)
        faces = self.supplied.get(purpose, ())[used : used + count]
        for face in faces:
            if not 1 <= face <= sides:
                detail = f"dice.{purpose} has a {face}, but that die is a d{sides}: send 1 to {sides}."
                raise Refusal("no_such_face", detail, purpose=purpose, sides=sides)
        missing = count - len(faces)
        if missing and self._only and sides > 1:  # nobody should be asked to roll a d1
            detail = f"Roll {missing}d{sides} for '{purpose}', add it to dice.{purpose} and send this again."
            raise Refusal("missing_die", detail, purpose=purpose, sides=sides, count=missing)
        self._used[purpose] = used + len(faces)
        self._unlogged += len(faces)
        return bytes(faces)


@lru_cache(maxsize=4096)  # there are few ways for a d20 or 3d6 to fall
def _keeping(
    purpose: str, sides: int, faces: bytes, keep: int, highest: bool, modifier: int, kept: int, supplied: int
) -> Roll:
    count = len(faces)
    ranked = sorted(range(count), key=faces.__getitem__, reverse=highest)
    keeping = "" if keep == count else f"kh{keep}" if highest else f"kl{keep}"
    formula = f"{count}d{sides}{keeping}{signed(modifier)}"
    return Roll(purpose, formula, sides, tuple(faces), tuple(sorted(ranked[keep:])), kept + modifier, supplied)
