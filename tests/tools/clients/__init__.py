"""The spec in other people's generators and checkers, against a real server: `python -m tests.tools.clients`."""
