"""The Klondike solver. docs/klondike-solver.md explains the method and why it is sound."""

from solitaire.solvers.klondike.grading import grade
from solitaire.solvers.klondike.solver import DEFAULT_BUDGET, solve

__all__ = ["DEFAULT_BUDGET", "grade", "solve"]
