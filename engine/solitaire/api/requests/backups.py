"""The export and import of a backup. The page asks for each step, so it can stop at any."""

from binascii import a2b_base64

from solitaire.api.protocol.replies import Reply
from solitaire.api.protocol.requests import BackupRequest
from solitaire.core.messages import InputError, Message, Text
from solitaire.core.search import Task
from solitaire.player import importing
from solitaire.player.backups import BackupReader, export
from solitaire.player.contents import Contents
from solitaire.player.merging_settings import passed_over
from solitaire.player.player import Player

SLICE = 0.05


class BackupDesk:
    """The holder of the file that is being imported. It outlasts a `start` that a tab causes."""

    def __init__(self) -> None:
        self._reader: BackupReader | None = None
        self._reading: Task[Contents] | None = None
        self._changes: list[Text] = []
        self._previewed_on: dict[str, str] = {}

    def serve(self, player: Player, request: BackupRequest) -> Reply:
        if request["op"] == "export_backup":
            return {"backup": export(player)}
        if request["op"] == "import_begin":
            self._reader = BackupReader(a2b_base64(request["base64"]))
            self._changes, self._previewed_on = [], {}
            self._reading = Task(self._reader.read())
        elif request["op"] == "import_end":
            self._reader = self._reading = None
            return {}
        try:
            return self._go_on(player, is_confirmed=request["op"] == "import_confirm")
        except InputError as error:
            self._reader = self._reading = None
            message = Message(
                "import.refused",
                "That file cannot be imported: {cause}. Nothing was changed.",
                cause=error.text,
            )
            cause = error.__cause__
            return {
                "error": message,
                "errorDetail": cause.text if isinstance(cause, InputError) else "",
            }

    def _go_on(self, player: Player, is_confirmed: bool) -> Reply:
        if not (self._reader and self._reading):
            raise InputError(
                Message(
                    "cause.import_interrupted",
                    "the import was interrupted, so please choose it again",
                )
            )
        if not self._reading.run(SLICE) or not (contents := self._reading.result):
            return {"importProgress": self._reader.progress}
        store = player.store
        if store.is_frozen:
            raise InputError(
                Message(
                    "cause.tab_outdated",
                    "this tab is older than your saved data, and needs a reload",
                )
            )
        # If anything has happened since the preview that changes it, the player gets a new one.
        agreed = self._changes if is_confirmed else None
        if agreed is None or store.texts != self._previewed_on:
            self._changes = importing.preview(contents, player)
            self._previewed_on = dict(store.texts)
        if agreed == self._changes:
            importing.restore(contents, player)
            return {"isImported": True}
        return {"preview": {"changes": self._changes, "remarks": passed_over(contents)}}
