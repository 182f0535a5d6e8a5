"""The files in integrations, run against a real server. Each VTT is played by a small stand-in."""
