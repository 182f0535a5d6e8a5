"""Who is in charge: how to play them, what they want, and their price for surrender."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Character
from service.grunt.towngeon.tables.leaders import castle, settlement, village, wizard_tower

CHARACTERS: dict[Kind, tuple[Character, ...]] = {
    "village": village.CHARACTERS,
    "settlement": settlement.CHARACTERS,
    "castle": castle.CHARACTERS,
    "wizard_tower": wizard_tower.CHARACTERS,
}
