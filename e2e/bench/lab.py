"""A phone-sized browser with the product and two baseline pages, each cached for a return visit."""

import json
import shutil
from pathlib import Path

from e2e.support.host import Host
from e2e.support.table import Table
from solitaire.cli import site
from solitaire.stats import Ledger, Result, Status
from tests.support.page import Page

PAGES = Path(__file__).parent / "pages"
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True}


class Lab:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder
        self.site = shutil.copytree(site.build(), folder / "site")
        self.host = Host(self.site)
        shutil.copytree(site.workspace() / "node_modules/pyodide", folder / "stock")
        for name in ("bare", "stock"):
            shutil.copytree(PAGES / name, folder / name, dirs_exist_ok=True)
            shutil.copy(PAGES / "sw.js", folder / name)
            self.host.publish(folder / name, f"/{name}/")

    def device(self, stored=None):
        table = Table(self.browser.new_context(**PHONE).new_page(), self.host.url)
        return table.store(stored or {}).open()

    def baseline(self, name):
        table = Table(self.browser.new_context(**PHONE).new_page(), f"{self.host.origin}/{name}/")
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


def long_game(mode, deal, moves):
    """What is stored after these moves."""
    link = f"{mode}/{deal}/{'.'.join(moves[:-1])}"
    return Page(link).play(moves[-1:]).stored


def many_results(mode, count):
    ledger = Ledger("abc")
    for n in range(count):
        status = Status.WON if n % 2 else Status.LOST
        result = Result(ledger.next_id(1_700_000_000_000), status, 10**8 + n, 200_000, 130, True)
        ledger.record(result, ("t1-t2",) * 130)
    return {f"stats.{mode}": json.dumps({"version": 1} | ledger.to_json())}
