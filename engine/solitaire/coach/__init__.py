"""The coach: what is known about winning a game, and where it went wrong."""
