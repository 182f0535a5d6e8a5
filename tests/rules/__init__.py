"""The rules of both games, checked over HTTP. Expected values are worked out from the games and the rulings."""
