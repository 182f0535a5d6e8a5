"""What the game is played with: orcs, foes, items, talents and the house rules."""
