"""Single acts. Each is declared, and then rolled or has its odds worked out."""
