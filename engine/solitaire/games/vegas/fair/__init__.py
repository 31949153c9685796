"""Vegas advice from what a player can know. docs/solvers/vegas.md explains the method."""
