"""Other solvers' deals as records. Each game knows its own forms, and none of them has a mode."""

from collections.abc import Callable, Mapping

from solitaire.core.foreign import ForeignForms
from solitaire.core.messages import InputError
from solitaire.formats.jsondata import JsonObject
from solitaire.games import all_modes


class WrongModeError(InputError):
    """A deal's form does not belong to its mode, or the deal needs a mode and has none."""


def modes_that(reads: Callable[[ForeignForms], bool]) -> list[str]:
    return [name for name, mode in all_modes().items() if mode.foreign and reads(mode.foreign)]


def fitting_mode(fitting: list[str], named: str | None) -> tuple[str, ForeignForms]:
    """Returns the mode to read a deal in, and its forms. No mode need be named if only one fits."""
    mode = named or (fitting[0] if len(fitting) == 1 else None)
    if mode in fitting and (forms := all_modes()[mode].foreign):
        return mode, forms
    cause = f"is not one of {mode}" if mode else "does not say its mode"
    raise WrongModeError(
        f"this deal from another solver {cause}: use --mode {' or '.join(fitting)}"
    )


def json_as_record(data: Mapping[str, object], mode: str | None) -> JsonObject | None:
    """Returns another solver's JSON as a record's fields, or None if it is in no known form."""
    tidy = {" ".join(key.lower().replace("_", " ").split()): data[key] for key in data}
    if not (fitting := modes_that(lambda forms: forms.knows(tidy))):
        return None
    mode, forms = fitting_mode(fitting, mode)
    return {"mode": mode, **forms.from_json(tidy)._asdict()}
