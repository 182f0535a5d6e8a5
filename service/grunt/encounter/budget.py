"""The work budget of a fight's odds. It counts work and never time, so that a seed gives the same trials anywhere.

Prices are set so that a unit of work takes about as long whatever it is spent on: docs/odds.md has the figures.
"""

from collections.abc import Sequence

from msgspec import Struct

from service.dice.damage import Damage, parse
from service.grunt.actions.attack import AttackResult
from service.grunt.actions.defend import DefendResult
from service.grunt.actions.group import lesser
from service.grunt.encounter.fight import Battle, Turn
from service.grunt.encounter.kit import Kit
from service.grunt.model.foes import Foe
from service.grunt.model.orc import Orc

BUDGET = 7_500_000

_ENTRY = 250  # an item, talent or effect of the request, which had to be checked before the first trial
_TRIAL = 80
_FIGHTER = 4  # setting one up for a trial
_ORC_TURN = 45
_FOE_TURN = 35
_SIZING_UP = 120  # whether to attack a group
_SPILLING = 40  # a blow that may stray or cleave
_BYSTANDER = 6  # to either of those
_VICTIM = 50
_HARM = 70  # to an orc
_DIE = 4
_RESTLESS_DIE = 12  # one that may explode or be rerolled


class Price(Struct, frozen=True):
    """What one fighter's turn costs, and what more if its blow lands."""

    turn: int
    landing: int


class Budget:
    """What is left to spend on trials of one battle."""

    def __init__(self, battle: Battle) -> None:
        orcs, foes = battle.fight.orcs, battle.fight.foes
        crowd, longest_sheet = len(orcs) + len(foes), max(map(_sheet, orcs))
        self._trial = _TRIAL + _FIGHTER * crowd
        self._victim = _VICTIM + crowd // 2
        self._prices = {
            "orcs": [_orc_price(orc, kit, foes, crowd) for orc, kit in zip(orcs, battle.opening_kits, strict=True)],
            "foes": [Price(_FOE_TURN + len(orcs) + longest_sheet, _HARM + _dice(parse(foe.damage))) for foe in foes],
        }
        busiest_round = sum(price.turn + price.landing for side in self._prices.values() for price in side)
        self._longest_trial = battle.fight.max_rounds * busiest_round
        self._left = BUDGET - _ENTRY * sum(map(_entries, orcs))

    @property
    def spent(self) -> bool:
        """Whether one more trial could overdraw it."""
        return self._left < self._longest_trial

    def pay_for(self, trial: Sequence[Turn]) -> None:
        work = self._trial
        for turn in trial:
            price, blow = self._prices[turn.side][turn.actor], turn.blow
            work += price.turn
            if blow and blow.outcome != "miss":
                work += price.landing + (0 if isinstance(blow, DefendResult) else self._victim * len(blow.hits))
            if isinstance(blow, AttackResult) and (bystanders := len(blow.close) + len(blow.nearby)):
                work += _SPILLING + _BYSTANDER * bystanders
        self._left -= work


def _orc_price(orc: Orc, kit: Kit, foes: Sequence[Foe], crowd: int) -> Price:
    swings = [swing for swing in (kit.favorite, kit.longest, kit.sidearm) if swing]
    turn = _ORC_TURN + 2 * crowd + _sheet(orc)
    # A foe with no HD may be cut down to size.
    if any(foe.hd is None or lesser(foe, orc) for foe in foes):
        turn += _SIZING_UP + _BYSTANDER * len(foes)
    return Price(turn, max(_dice(swing.damage) for swing in swings))


def _dice(damage: Damage) -> int:
    return damage.count * (_RESTLESS_DIE if damage.explode or damage.reroll_ones else _DIE)


def _sheet(orc: Orc) -> int:
    """Every blow looks through the orc's effects and weapons, and the weapons again for effects that count them."""
    effects = [effect for kind in orc.talents.effects.values() for effect in kind]
    counting = sum(effect.per is not None for effect in effects)
    return 4 * len(effects) + len(orc.weapons) * (2 + min(counting, 9))


def _entries(orc: Orc) -> int:
    effects = sum(len(talent.effects) for talent in orc.talents)
    return len(orc.weapons) + len(orc.tools) + len(orc.idols) + len(orc.talents) + effects
