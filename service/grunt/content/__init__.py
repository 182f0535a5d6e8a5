"""The game's tables and catalogues, and the house content that fills its gaps."""
