"""The `solitaire` command. The page's wheel leaves this package out."""

import argparse
import json
import os
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

from solitaire import __version__
from solitaire.cli import answers, deal_lists, server, site, translation
from solitaire.games import all_modes, find_mode
from solitaire.record import Record, parse_deal_number
from solitaire.rules import LAST_DEAL
from solitaire.text import InputError


def _deal(args: argparse.Namespace) -> None:
    mode = find_mode(args.mode)
    given = args.number is not None
    number = parse_deal_number(args.number) if given else 1 + secrets.randbelow(LAST_DEAL)
    print(json.dumps(Record(mode, mode.rules.deal(number)).to_json()))


def _seconds(text: str) -> float:
    seconds = float(text)
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text} is not more than zero")
    return seconds


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("solitaire", description="Klondike and Crescent.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    mode_help = ", ".join(all_modes())

    serve = commands.add_parser("serve", help="build the site if needed, and serve it on loopback")
    serve.add_argument("--port", type=int, default=8000, help="0 takes any free one (default 8000)")
    serve.set_defaults(run=lambda args: server.serve(args.port))

    build = commands.add_parser("build", help="write the static site")
    build.add_argument("dir", type=Path, metavar="DIR")
    build.set_defaults(run=lambda args: site.publish(args.dir))

    deal = commands.add_parser("deal", help="print a deal as a record")
    deal.add_argument("mode", metavar="MODE", help=mode_help)
    deal.add_argument("number", metavar="NUMBER", nargs="?", help="random if left out")
    deal.set_defaults(run=_deal)

    show = commands.add_parser("show", help="draw each record's position")
    show.set_defaults(run=lambda args: answers.show(args.file, args.json))
    solve = commands.add_parser("solve", help="decide each record's position, seeing all cards")
    solve.add_argument("--seconds", type=_seconds, default=10, metavar="S", help="for each record")
    solve.set_defaults(run=lambda args: answers.decide(args.file, args.json, args.seconds))
    for command in (show, solve):
        command.add_argument("--json", action="store_true", help="one line of JSON for each record")
        command.add_argument("file", metavar="FILE", nargs="?", default="-", help="JSON Lines")

    lists = commands.add_parser("list-deals", help="print winnable deal numbers")
    lists.add_argument("mode", metavar="MODE", help=mode_help)
    lists.add_argument("kind", choices=deal_lists.KINDS)
    lists.set_defaults(run=lambda args: deal_lists.print_list(find_mode(args.mode), args.kind))

    phrases = commands.add_parser("phrases", help="print a catalogue to be translated")
    phrases.set_defaults(run=lambda args: translation.print_template())
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.run(args) or 0)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python from flushing to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InputError, site.BuildError, OSError) as error:
        print(f"solitaire: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
