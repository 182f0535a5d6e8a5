"""Clients generated from openapi.yaml, type-checked and run against a real server: `python -m tests.tools.clients`."""
