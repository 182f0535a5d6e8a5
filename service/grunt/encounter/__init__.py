"""Fights, made of those acts."""
