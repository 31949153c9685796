"""Makes the weights that the engine ships. docs/solvers/training.md explains each command."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from training import (
    costs,
    crescent_chance,
    freecell_chance,
    klondike_network,
    klondike_par,
    spider_network,
    tripeaks_chance,
    vegas_odds,
)


class Command(NamedTuple):
    make: Callable[[int, int], str | bytes]
    """A function from a number of games and a seed to Python source, or to a file's contents."""
    games: int
    """The number of games in a full run."""
    is_binary: bool = False


COMMANDS = {
    "klondike-1-network": Command(partial(klondike_network.train, 1), 2_500_000, is_binary=True),
    "klondike-3-network": Command(partial(klondike_network.train, 3), 300_000, is_binary=True),
    "klondike-1-par": Command(partial(klondike_par.tune, 1), 100),
    "klondike-3-par": Command(partial(klondike_par.tune, 3), 100),
    "crescent-cost": Command(costs.CRESCENT.tune, 250_000),
    "crescent-chance": Command(crescent_chance.train, 16_000, is_binary=True),
    "freecell-chance": Command(freecell_chance.train, 18_000, is_binary=True),
    "freecell-cost": Command(costs.FREECELL.tune, 10_000),
    "spider-2-network": Command(partial(spider_network.train, 2), 100_000, is_binary=True),
    "spider-4-network": Command(partial(spider_network.train, 4), 110_000, is_binary=True),
    "spider-seeing": Command(costs.SPIDER_SEEING.tune, 20_000),
    "spider-blind": Command(costs.SPIDER_BLIND.tune, 20_000),
    "tripeaks-chance": Command(tripeaks_chance.train, 45_000, is_binary=True),
    "vegas-odds": Command(vegas_odds.fit, 480),
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("what", choices=COMMANDS, metavar="WHAT", help=", ".join(COMMANDS))
    parser.add_argument("--games", type=positive, help="how many to play (default: a full run)")
    parser.add_argument("--seed", type=positive, default=1, help="which deals to play (default: 1)")
    parser.add_argument("--out", type=Path, help="a file for the result; a network needs one")
    args = parser.parse_args(arguments)
    command = COMMANDS[args.what]
    if command.is_binary and not args.out:
        parser.error("a network needs --out")
    if args.out and (args.out.is_dir() or not args.out.parent.is_dir()):
        parser.error(f"{args.out} is not a file in a folder that exists")
    made = command.make(args.games or command.games, args.seed)
    if isinstance(made, bytes):
        args.out.write_bytes(made)
    elif args.out:
        args.out.write_text(made, "utf-8")
    else:
        print(made, end="")


def positive(text: str) -> int:
    """Returns the number, or raises ValueError unless it is a whole one above 0."""
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number
