"""Klondike's fair player. docs/solvers/fair-advice.md explains the method."""
