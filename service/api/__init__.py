"""The HTTP service: bytes → schema → one rule function → result → bytes."""
