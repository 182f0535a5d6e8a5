"""The files in docs/examples, run against a real server. Each VTT is played by a small stand-in."""
