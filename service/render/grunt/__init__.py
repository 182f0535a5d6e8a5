"""Grunt's results in words."""
