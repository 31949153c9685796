"""The Crescent solver. docs/crescent-solver.md explains the method."""

from solitaire.solvers.crescent.grading import grade
from solitaire.solvers.crescent.solver import DEFAULT_BUDGET, solve

__all__ = ["DEFAULT_BUDGET", "grade", "solve"]
