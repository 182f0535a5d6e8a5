"""What it means when an idol gets weird. The game leaves that open, so these tables are house content."""

from service.core.names import id_for
from service.grunt.model.powers import GearEffect, Power, gear_effect


def _omen(name: str, description: str, *effects: GearEffect) -> Power:
    return Power(id_for(name), name, effects, description)


WEIRD = (
    _omen("Sour Milk", "Milk sours and dogs howl for a mile around."),
    _omen("Old Voice", "Until dawn, the orc speaks in its grandmother's voice."),
    _omen("Wrong Shadow", "The orc's shadow points at the nearest gold."),
    _omen("Nosebleed", "Black smoke pours from the orc's nose.", gear_effect("condition", condition="shrouded")),
    _omen("Tar Tears", "The orc weeps tar.", gear_effect("condition", condition="blinded", rounds=2)),
    _omen("Thunderclap", "The air cracks like a whip.", gear_effect("push", feet=10, radius=5)),
)

WEIRDER = (
    _omen("Blood Price", "The idol bites the hand that holds it.", gear_effect("harm", amount="1d6")),
    _omen("Grave Hands", "Dead hands reach up from below.", gear_effect("condition", condition="held", rounds=2)),
    _omen("Hellmouth", "The ground splits, and burns.", gear_effect("fire", amount="1d4", rounds=2, radius=5)),
    _omen("Rain of Teeth", "It rains teeth, hard.", gear_effect("harm", amount="1d4", radius=10)),
    _omen(
        "Black Sun",
        "The light goes out.",
        gear_effect("condition", condition="blinded", rounds=2, radius=10),
        gear_effect("condition", condition="blinded", rounds=2),
    ),
    _omen(
        "The God Looks Back",
        "Something vast looks out through the orc's eyes.",
        gear_effect("scare", radius=10),
        gear_effect("harm", amount="2d6"),
    ),
)
