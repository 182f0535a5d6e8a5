"""One drawing for each type of thing, about its middle. `currentColor` is chosen afresh for each stamp of it."""
