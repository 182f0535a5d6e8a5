"""The most that a sheet or a call can hold. The schemas and the rules both keep to these."""

LEVEL = 30
BONUS = 99
DEFENSE = 100
HD = 100
HP = 999
TALLY = 9_999_999  # XP and kills
LIST = 50
EFFECTS = 4
FEET = 9_999
XP_ORCS = 100
DEEDS = 100
IDOL_DICE = 30
GROUP = 10
WARBAND_LEVELS = 5_000
FIGHT_ORCS = 20
FIGHT_FOES = 100
ROUNDS = 100
TRIALS = 10_000
TURNS = 2_400  # told in one reply
ROLLS = 12_000
WORK = 250_000
ACTIONS = 200
SQUARE = 9_999  # columns and rows, either side of 0
GEAR_EFFECTS = 2
RADIUS = 10
HAZARDS = 50
