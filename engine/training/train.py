"""Makes the weights of Klondike's fair player by self-play, from nothing but a seed.

It needs GCC. docs/solvers/fair-advice.md explains the method.
"""

import argparse
import ctypes
import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from solitaire.games.klondike import fair
from solitaire.games.klondike.fair.features import ROWS, features
from solitaire.games.klondike.fair.knowledge import Knowledge
from solitaire.games.klondike.fair.network import FIRST, FIRST_SCALE, ODDS, SCALE, TAIL, Network
from solitaire.games.klondike.rules import COLUMNS, STOCK, Klondike
from solitaire.games.klondike.solver.cardsets import members, number

GAMES = {1: 2_500_000, 3: 300_000}
"""How many games the shipped weights were trained on, by the cards that a draw turns."""
REPORTS = 20
# Without contraction, the arithmetic is the same whichever instructions the processor has.
FLAGS = "-O3 -march=native -ffp-contract=off -fno-math-errno -fno-strict-aliasing -shared -fPIC"


def compiled(folder: str) -> ctypes.CDLL:
    source, target = Path(__file__).with_name("selfplay.c"), f"{folder}/selfplay.so"
    subprocess.run(["gcc", *FLAGS.split(), source, "-o", target, "-lm"], check=True)
    trainer = ctypes.CDLL(target)
    trainer.begin.argtypes = [ctypes.c_uint64]
    trainer.begin.restype = ctypes.POINTER(ctypes.c_float)
    trainer.train.restype = ctypes.c_double
    trainer.check_option.restype = ctypes.c_float
    return trainer


def trained(trainer: ctypes.CDLL, draw: int, games: int, seed: int) -> list[float]:
    weights = trainer.begin(seed)
    for report in range(REPORTS):
        first, last = games * report // REPORTS, games * (report + 1) // REPORTS
        chance = trainer.train(draw, first, last, games)
        print(f"After {last:,} games it expects to win {chance:.1%}.", flush=True)
    return list(weights[: trainer.weight_count()])


def packed(weights: list[float]) -> bytes:
    """The rare weight of the first layer that outgrows a byte is cut down to fit."""
    scaled = (round(weight * FIRST_SCALE) + 128 for weight in weights[: ROWS * FIRST])
    first = bytes(min(max(weight, 0), 255) for weight in scaled)
    return first + TAIL.pack(*(round(weight * SCALE) for weight in weights[ROWS * FIRST :]))


def check(trainer: ctypes.CDLL, draw: int, network: Network) -> float:
    """Plays random games in C and in Python, which must find the same moves and features.

    Returns the mean difference between their scores, which rounding the weights causes.
    """
    rules, random, differences = Klondike(draw), Random(0), []
    for deal in range(1, 101):
        position = rules.set_up(rules.deal(deal))
        cards = *(position.piles[name][-1] for name in COLUMNS), *position.piles[STOCK][::-1]
        trainer.check_deal(bytes(map(number, cards)), draw)
        known = Knowledge(position, draw)
        for _ in range(40):
            ours = {node: sorted(features(known, node)) for node in known.options(known.start)}
            theirs = [_option(trainer, n) for n in range(trainer.check_options())]
            if {(*rows,) for rows in ours.values()} != {(*rows,) for rows, _ in theirs}:
                raise SystemExit(f"C and Python disagree in deal {deal}.")
            if not ours:
                break
            rows, score = theirs[option := random.randrange(len(theirs))]
            alike = [node for node in ours if ours[node] == rows]
            if len(alike) > 1 or known.is_decided(alike[0][0]):
                break
            differences.append(abs(network.score(rows) / ODDS - score))
            shown = random.choice(members(known.unseen)) if known.waiting(alike[0][0]) else 0
            trainer.check_move(option, shown)
            known = known.turned_up(alike[0], shown) if shown else known.at(alike[0])
    return sum(differences) / len(differences)


def _option(trainer: ctypes.CDLL, option: int) -> tuple[list[int], float]:
    buffer = (ctypes.c_uint16 * 512)()
    score = trainer.check_option(option, buffer)
    rows = list(buffer)
    return sorted(rows[: rows.index(ROWS)]), score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=GAMES, help="the cards that a draw turns")
    parser.add_argument("--games", type=int, help="by default, as many as for the shipped weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="by default, the shipped file")
    args = parser.parse_args()
    if args.games is not None and args.games < REPORTS:
        parser.error(f"it takes at least {REPORTS} games")
    with TemporaryDirectory() as folder:
        trainer = compiled(folder)
        data = packed(trained(trainer, args.draw, args.games or GAMES[args.draw], args.seed))
        rounding = check(trainer, args.draw, Network(data))
    print(f"C and Python agree. Rounding changes a score by {rounding:.3f} on average.")
    output = args.output or Path(fair.__file__).with_name(f"draw-{args.draw}.weights")
    output.write_bytes(data)


if __name__ == "__main__":
    main()
