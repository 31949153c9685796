"""The commands and their arguments."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from solitaire import __version__
from solitaire.cli import answers, deal_lists
from solitaire.cli.batch import Answerer, Batch
from solitaire.cli.summary import Summary
from solitaire.cli.terminal import Parser, complain
from solitaire.core.messages import InputError, excerpt
from solitaire.formats.puzzles import parse_puzzles, shipped_text
from solitaire.formats.records import parse_deal_number
from solitaire.games import all_modes, find_mode
from solitaire.library import Game
from solitaire.site import BuildError

Number = TypeVar("Number", int, float)


def _number(
    kind: Callable[[str], Number], is_allowed: Callable[[Number], bool], wanted: str
) -> Callable[[str], Number]:
    """Returns an argument type with its own complaint, since argparse's would name the function."""

    def parse(text: str) -> Number:
        try:
            if is_allowed(number := kind(text)):
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{excerpt(text)} is not {wanted}")

    return parse


_SECONDS = _number(float, lambda seconds: seconds > 0, "a number of seconds above zero")
_PORT = _number(int, lambda port: 0 <= port <= 65535, "a port from 0 to 65535")
_JOBS = _number(int, lambda jobs: jobs >= 0, "a number of cores, or 0 for all")


def _deal(args: argparse.Namespace) -> None:
    for number in [None] if args.number is None else _deal_numbers(args.number):
        print(json.dumps(Game(args.mode, number).to_record()))


def _print_puzzles(args: argparse.Namespace) -> None:
    mode = find_mode(args.mode)
    for puzzle in parse_puzzles(shipped_text(mode)):
        if puzzle.mode == mode.name:
            facts = {"id": puzzle.id, **puzzle.record().to_json()}
            facts |= {
                name: getattr(puzzle, name) for name in ("principle", "rating", "answer", "trap")
            }
            print(json.dumps(facts))


def _deal_numbers(text: str) -> range:
    ends = re.fullmatch(r"(.*?\d)\s*(?:[-–]|\.\.)(.*\d.*)", text)
    first, last = map(parse_deal_number, ends.groups() if ends else (text, text))
    if last < first:
        raise InputError(f"{excerpt(text)} runs backward: put the lower number first")
    return range(first, last + 1)


def _batch(args: argparse.Namespace, answerer: Answerer) -> Batch:
    mode = None if args.mode is None else find_mode(args.mode).name
    return Batch(args.file, mode, args.json, answerer)


def _solve(args: argparse.Namespace) -> int:
    batch = _batch(args, partial(answers.verdict, seconds=args.seconds, short=args.short))
    summary = Summary()
    try:
        return batch.run(args.jobs, summary.add)
    finally:
        # A study that is cut short still has its figures, and JSON Lines stay pure.
        if args.summary and summary.verdicts:
            print(summary, file=sys.stderr if args.json else sys.stdout)


# The site's modules import the whole engine, which the other commands need not wait for.
def _serve(args: argparse.Namespace) -> None:
    from solitaire.site import server

    server.serve(args.port)


def _build(args: argparse.Namespace) -> None:
    from solitaire.site import builder

    builder.publish(args.dir)


def _print_phrases(_: argparse.Namespace) -> None:
    from solitaire.site import builder

    english = {name: phrase.english for name, phrase in builder.all_phrases().items()}
    print(json.dumps(english, indent=2))


def _parser() -> Parser:
    games = ", ".join(dict.fromkeys(mode.game for mode in all_modes().values()))
    parser = Parser("solitaire", description=f"Deal, show and solve patience games: {games}.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    mode_help = ", ".join(all_modes())

    serve = commands.add_parser("serve", help="build the site if needed, and serve it on loopback")
    serve.add_argument(
        "--port", type=_PORT, default=8000, help="0 takes any free one (default 8000)"
    )
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("dir", type=Path, metavar="DIR")
    build.set_defaults(run=_build)

    deal = commands.add_parser("deal", help="print deals as records")
    deal.add_argument("mode", metavar="MODE", help=mode_help)
    deal.add_argument(
        "number", metavar="NUMBER", nargs="?", help="or FIRST-LAST; random if left out"
    )
    deal.set_defaults(run=_deal)

    reading = Parser(add_help=False)
    reading.add_argument("--json", action="store_true", help="one line of JSON for each record")
    reading.add_argument("--mode", help=f"where the file does not say: {mode_help}")
    reading.add_argument(
        "file", metavar="FILE", nargs="?", default="-", help="JSON Lines, or another solver's deals"
    )
    add_reading = partial(commands.add_parser, parents=[reading])

    show = add_reading("show", help="draw each record's position")
    show.set_defaults(run=lambda args: _batch(args, answers.description).run())
    solve = add_reading("solve", help="decide each record's position, seeing all cards")
    solve.add_argument(
        "--seconds", type=_SECONDS, default=10, metavar="S", help="for each record (default 10)"
    )
    solve.add_argument("--short", action="store_true", help="spend what is left on a shorter win")
    solve.add_argument(
        "--jobs", type=_JOBS, default=1, metavar="N", help="how many cores to use; 0 for all"
    )
    solve.add_argument("--summary", action="store_true", help="end with the share that is winnable")
    solve.set_defaults(run=_solve)
    advise = add_reading("advise", help="fair advice for each record's position")
    advise.set_defaults(run=lambda args: _batch(args, answers.advice).run())
    review = add_reading("review", help="where each game turned, and how well it was played")
    review.set_defaults(run=lambda args: _batch(args, answers.turning_point).run())

    puzzles = commands.add_parser("puzzles", help="print the shipped puzzles as records")
    puzzles.add_argument("mode", metavar="MODE", help=mode_help)
    puzzles.set_defaults(run=_print_puzzles)

    lists = commands.add_parser("list-deals", help="print winnable deal numbers")
    lists.add_argument("mode", metavar="MODE", help=mode_help)
    lists.add_argument("kind", choices=deal_lists.KINDS)
    lists.add_argument("--search", action="store_true", help="find them afresh, which is slow")
    lists.set_defaults(
        run=lambda args: deal_lists.print_list(find_mode(args.mode), args.kind, args.search)
    )

    catalogue = commands.add_parser("phrases", help="print a catalogue to be translated")
    catalogue.set_defaults(run=_print_phrases)
    return parser


def run(argv: list[str] | None) -> int:
    """Returns the exit status."""
    if not sys.stdout:
        complain("standard output is closed")
        return 1
    # A name that this terminal cannot show is no reason to fail.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        try:
            args = _parser().parse_args(argv)
            return int(args.run(args) or 0)
        finally:
            sys.stdout.flush()
    except (InputError, BuildError) as error:
        complain(error)
    except OSError as error:
        # A reader that has gone, as with `| head`, needs no telling.
        if not isinstance(error, BrokenPipeError):
            cause = error.strerror or error
            complain(f"{error.filename}: {cause}" if isinstance(error.filename, str) else cause)
        # Keep Python from failing at the same output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 1
