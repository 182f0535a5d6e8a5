"""Why the warband is going. Each hook is read aloud, and names the prize."""

from service.grunt.towngeon.plan import Kind
from service.grunt.towngeon.tables.entries import Hook
from service.grunt.towngeon.tables.hooks import castle, settlement, village, wizard_tower

HOOKS: dict[Kind, tuple[Hook, ...]] = {
    "village": village.HOOKS,
    "settlement": settlement.HOOKS,
    "castle": castle.HOOKS,
    "wizard_tower": wizard_tower.HOOKS,
}
