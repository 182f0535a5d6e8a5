"""The words of a Towngeon, all of them house content. To add one, add a line: `entries.py` says how."""
