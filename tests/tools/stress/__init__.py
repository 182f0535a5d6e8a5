"""Load and bad input against `warband`, on loopback: `python -m tests.tools.stress --help`.

A check takes a running server, asserts, and returns what it measured. Linux only: it reads /proc.
"""
