"""Checks of each way to deploy. They need more than the dev tools, so pytest runs them only by name."""
