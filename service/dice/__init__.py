"""Dice for both games: seeded streams, supplied faces, the roll log, notation and exact odds."""
