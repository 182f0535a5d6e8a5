"""The rules of Project: Grunt (V2), and the house content that it needs to be played."""
