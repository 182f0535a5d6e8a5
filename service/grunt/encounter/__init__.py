"""Fights on a grid, made of those acts. `step.py` advances one; `document.py` is what the caller keeps."""
