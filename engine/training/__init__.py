"""The commands that make the shipped weights. docs/solvers/training.md lists them."""
