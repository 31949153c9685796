"""Solvers, which see every card: one for each game, and what they share."""
