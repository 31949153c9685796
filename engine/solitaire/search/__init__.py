"""The kit that all solvers and fair players share. A game brings its rules and a heuristic."""
