"""Fair advice in Spider, by a learned network. docs/solvers/spider.md explains the method."""
