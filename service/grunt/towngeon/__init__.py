"""Towngeons: human places to raid, laid out, keyed and tuned. All of it is house content."""
