"""Load and bad input against the default `warband`, on loopback: `python -m tests.stress --help`.

A check takes a running server, asserts, and returns what it measured. Linux only: it reads /proc.
"""
