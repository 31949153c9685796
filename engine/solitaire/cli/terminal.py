"""Error messages. They quote what somebody typed, so its control characters are replaced."""

import argparse
import sys
from typing import NoReturn

from solitaire.core.messages import printable


def complain(message: object) -> None:
    if sys.stderr:
        print(f"solitaire: {printable(str(message))}", file=sys.stderr)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))
