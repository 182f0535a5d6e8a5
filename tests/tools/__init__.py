"""Commands that measure and check, each run as `python -m tests.tools.NAME`."""
