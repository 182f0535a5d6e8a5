"""What the orcs do not know, and where they can find it out. Each should change what a clever warband does."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Twist
from service.grunt.towngeon.tables.twists import castle, settlement, village, wizard_tower

TWISTS: dict[Kind, tuple[Twist, ...]] = {
    "village": village.TWISTS,
    "settlement": settlement.TWISTS,
    "castle": castle.TWISTS,
    "wizard_tower": wizard_tower.TWISTS,
}
