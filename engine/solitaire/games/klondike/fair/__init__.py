"""Klondike advice from what a player can know. docs/solvers/fair-advice.md explains the method."""
