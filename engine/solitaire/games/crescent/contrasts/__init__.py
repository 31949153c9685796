"""The tests of Crescent's principles: what a move gives up that a better line has a use for.

A move from a pile is judged by the first step of the better line that it rules out. Only the
principle that fits that step speaks, so none is stretched over a fork that has another cause.
"""
