"""The rules of Orc Laws of Glory (OLOG)."""
