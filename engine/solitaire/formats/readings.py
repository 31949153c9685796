"""What a passage of text says. The page and the command line both read layouts here."""

from solitaire.core.messages import InputError, Message, excerpt
from solitaire.core.mode import Mode
from solitaire.core.text_lines import LineError
from solitaire.formats.foreign import WrongModeError, fitting_mode, modes_that
from solitaire.formats.jsondata import parse_json
from solitaire.formats.passages import Caption, Entry, JsonText, LayoutText, Unreadable, passages
from solitaire.formats.records import Reading, parse_record, read_record


def json_of(entry: JsonText) -> object:
    if entry.text.lstrip().startswith("["):
        raise InputError(
            Message("cause.json_list", "this is a JSON list: give each record a line of its own")
        )
    return parse_json(entry.text)


def read_entry(entry: Entry, mode: str | None) -> Reading:
    """Returns the game that an entry holds. `mode` is for an entry that names none."""
    match entry:
        case JsonText():
            return read_record(json_of(entry), mode)
        case LayoutText():
            fitting = modes_that(lambda forms: forms.begins(entry.lines[0]))
            if mode in modes_that(lambda forms: forms.may_begin(entry.lines[0])):
                fitting = [mode]
            name, forms = fitting_mode(fitting, mode)
            spelled, remarks = forms.from_text(entry.lines)
            return Reading(parse_record({"mode": name, **spelled._asdict()}), remarks)
        case Unreadable(line, cause):
            raise LineError(line, cause)


def passed_over(caption: Caption) -> Message:
    return Message(
        "reading.passed_over",
        "{text} is no part of a layout, and was passed over.",
        text=excerpt(caption.typed),
    )


def read_only_entry(mode: Mode, text: str) -> Reading:
    """Returns the one game of that mode that a text holds."""
    found = list(passages(text.splitlines(True), mode.name))
    entries = [passage for passage in found if not isinstance(passage, Caption)]
    if not entries:
        raise InputError(Message("cause.empty", "it is empty"))
    first, *others = entries
    try:
        reading = read_entry(first, mode.name)
    except WrongModeError:
        reading = None
    if not reading or reading.record.mode is not mode:
        raise LineError(first.line, Message("cause.other_game", "this is a deal of another game"))
    if others:
        cause = Message("cause.after_layout", "the layout is already whole before this line")
        raise LineError(others[0].line, cause)
    captions = [passed_over(passage) for passage in found if isinstance(passage, Caption)]
    return reading._replace(remarks=(*reading.remarks, *captions))
