"""A phone-sized browser with the product and two baseline pages, each cached for a return visit."""

import shutil
from pathlib import Path

from e2e.support.host import Host
from e2e.support.table import Tab
from solitaire.formats.results import Result
from solitaire.formats.stamps import Stamp
from solitaire.player.kinds import open_store
from solitaire.player.ledger import Ledger
from solitaire.site import builder
from tests.support.page import Page

PAGES = Path(__file__).parent / "pages"
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True}


class Lab:
    def __init__(self, browser, folder, other_build, modes):
        self.browser, self.folder, self.other_build = browser, folder, other_build
        self.modes = modes
        """The modes to measure, in the parts that go through them all."""
        self.site = shutil.copytree(builder.build(), folder / "site")
        self.host = Host(self.site)
        shutil.copytree(builder.workspace() / "node_modules/pyodide", folder / "stock")
        for name in ("bare", "stock"):
            shutil.copytree(PAGES / name, folder / name, dirs_exist_ok=True)
            shutil.copy(PAGES / "sw.js", folder / name)
            self.host.publish(folder / name, f"/{name}/")

    def new_device(self, url=None):
        return Tab(self.browser.new_context(**PHONE).new_page(), url or self.host.url)

    def device(self, stored=None):
        return self.new_device().store(stored or {}).open().wait_until_installed()

    def baseline(self, name):
        table = self.new_device(f"{self.host.origin}/{name}/")
        for _ in range(2):
            table.page.goto(table.url)
            table.until(
                "navigator.serviceWorker.controller && performance.getEntriesByType('mark').length"
            )
        return table

    def close_devices(self):
        for context in self.browser.contexts:
            context.close()

    def processes(self):
        session = self.browser.new_browser_cdp_session()
        return session.send("SystemInfo.getProcessInfo")["processInfo"]

    def cpu_time(self):
        """Returns the seconds of CPU time that the pages and their workers have used."""
        return sum(each["cpuTime"] for each in self.processes() if each["type"] == "renderer")


def long_game(mode, deal, moves):
    """Returns what is stored after these moves."""
    link = f"{mode}/{deal}/{'.'.join(moves[:-1])}"
    return Page(link).play(moves[-1:]).stored


def many_results(mode, count):
    ledger, store = Ledger(), open_store({})
    for n in range(count):
        stamp = Stamp(1_700_000_000_000 + n, "abc")
        result = Result(stamp, stamp, stamp.ms, n % 2 == 1, 10**8 + n, 200_000, 130, True)
        ledger.record(result, ("t1-t2",) * 130)
    store.write(f"stats.{mode}", ledger.to_json())
    return dict(store.texts)
