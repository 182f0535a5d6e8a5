"""Lays a Towngeon out from its seed."""
