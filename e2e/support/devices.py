"""Browser contexts that stand for a player's devices."""

from e2e.support import warm_engine
from e2e.support.pictures import WATCH_FRAMES
from e2e.support.table import Tab

OPTIONS_OF_A_TAB = {"color_scheme", "forced_colors", "reduced_motion", "locale", "timezone_id"}
"""The options of a context that can also be given to one tab."""


class Device:
    def __init__(self, context, url):
        self.context, self.url = context, url
        self.errors = []
        """The list that the console's errors are added to."""
        context.add_init_script(WATCH_FRAMES)
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def new_tab(self):
        return Tab(self.context.new_page(), self.url)


class SharedDevice(Device):
    """A device that tests borrow in turn. It has had its first visit to `url`.

    Its tabs share one process, so the browser compiles Python's WebAssembly once for all of them.
    """

    def __init__(self, context, url):
        super().__init__(context, url)
        self.new_tab().open().wait_until_installed().page.close()
        self._open_keeper()
        assert self.errors == []

    def _open_keeper(self):
        """Opens the tab that stays between tests. It holds the warm engine, and clears storage."""
        self._keeper, self._has_crashed = self.context.new_page(), False
        self._keeper.on("crash", lambda _: setattr(self, "_has_crashed", True))
        self._keeper.goto(f"{self.url}credits.txt")
        self._keeper.evaluate(warm_engine.START)
        self._devtools = self.context.new_cdp_session(self._keeper)

    def lend(self, errors, size, locale=None, timezone_id=None, **media):
        """Returns a tab of a player who has the app's files, and has never played."""
        self.errors = errors
        tab = self.new_tab()
        self._keeper.evaluate("localStorage.clear()")
        tab.page.set_viewport_size(size)
        tab.page.emulate_media(**media)
        if locale:
            tab.set_language(locale)
        if timezone_id:
            tab.set_time_zone(timezone_id)
        return tab

    def take_back(self, other_origin=None, has_failed=False):
        """Closes the test's tabs, and forgets any other origin that it has visited."""
        for page in self.context.pages:
            if page is not self._keeper:
                page.close()
        # A test that fails may have left the engine hanging, and the next must not fail for that.
        if has_failed or self._has_crashed:
            self._keeper.close()
            self._open_keeper()
        self._keeper.evaluate(warm_engine.REST)
        if other_origin:
            everything = {"origin": other_origin, "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
            self._devtools.send("Network.clearBrowserCache")
