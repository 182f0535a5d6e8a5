"""Grunt's calls: a blueprint for each thing that a person wants to do, in the order of the spec."""

from service.api.grunt import (
    actions,
    advancement,
    creation,
    encounters,
    fights,
    maps,
    odds,
    portraits,
    reference,
    towngeons,
)
from service.api.grunt.game import GRUNT

BLUEPRINTS = (
    creation.blueprint,
    advancement.blueprint,
    actions.blueprint,
    encounters.blueprint,
    fights.blueprint,
    odds.blueprint,
    towngeons.blueprint,
    maps.blueprint,
    portraits.blueprint,
    reference.blueprint,
)

__all__ = ["BLUEPRINTS", "GRUNT"]
