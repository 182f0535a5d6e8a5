"""What deeds and levels give."""

DEEDS = {"low": 50, "moderate": 100, "high": 200, "village": 50, "settlement": 100, "castle": 200, "wizard_tower": 200}
CHOICES_PER_LEVEL = 3
RAISES = {"hp": 2, "defense": 1, "strong": 1, "sharp": 1, "ego": 1}
ROLLED_CHOICES = (*RAISES, "war_path", "tool", "idol")  # the house d8, for a caller who does not choose
