"""Mines, verifies and rates the shipped puzzles. docs/puzzles.md explains how."""
