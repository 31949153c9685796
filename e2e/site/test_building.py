"""The ordinary wheel, and the commands that build and serve the site."""

import os
import re
import shutil
import subprocess
import sys
import threading
import venv
from functools import partial
from http.client import HTTPConnection
from http.server import ThreadingHTTPServer
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from e2e.support.builds import NEXT_VERSION, copy_project, linked_copy
from solitaire.site import builder
from solitaire.site.server import SiteHandler

FOREIGN_PAGE = """<!doctype html><output></output><script type="module">
import {{ loadPyodide }} from "./pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(new URL("{}", location).href);
document.querySelector("output").value = await python.runPythonAsync(`
import micropip
await micropip.install("${{new URL("{}", location)}}")

import solitaire
game = solitaire.Game("klondike-3", deal=7)
solution = solitaire.solve(game)
for move in solution.line:
    game.play(move)
f"{{solution.verdict}}, and won: {{game.is_won}}"
`);
</script>"""


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Returns the wheel, made from a checkout with Windows line ends."""
    source = copy_project(tmp_path_factory.mktemp("source"))
    for path, content in contents(source).items():
        if b"\0" not in content:
            (source / path).write_bytes(re.sub(rb"\r?\n", b"\r\n", content))
    hatchling = [sys.executable, "-m", "hatchling", "build", "-t", "wheel"]
    subprocess.run(hatchling, cwd=source, check=True)
    return next((source / "dist").iterdir())


def test_the_installed_wheel_builds_the_same_bytes_in_odd_surroundings(site, wheel, tmp_path):
    home = tmp_path / "solitaire (1) #é 5%"
    venv.create(home / "venv")
    pip = [sys.executable, "-m", "pip", "--python", home / "venv"]
    subprocess.run([*pip, "install", "-q", "--no-compile", wheel], check=True)
    package = next(home.rglob("site-packages")) / "solitaire"
    (package / "web/locales").mkdir(exist_ok=True)
    for folder in ("web/locales", "web/ui", "games"):
        for name in (".DS_Store", "._de.json", "._rules.py", "Thumbs.db", "de.json~"):
            (package / folder / name).write_bytes(b"\0\5\26\7")
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | {
        "XDG_CACHE_HOME": str(home),
        "NODE_OPTIONS": "--enable-source-maps",
        "NODE_ENV": "production",
    }
    options = {"cwd": home, "env": environment, "text": True}
    command = home / "venv" / ("Scripts" if os.name == "nt" else "bin") / "solitaire"

    record = subprocess.check_output([command, "deal", "crescent-3", "7"], **options)
    assert "shifts left: 3" in subprocess.check_output([command, "show"], input=record, **options)
    subprocess.run([command, "build", "out"], check=True, **options)
    assert contents(home / "out") == contents(site)
    with subprocess.Popen(
        [command, "serve", "--port", "0"], stdout=subprocess.PIPE, **options
    ) as server:
        try:
            with urlopen(re.search(r"http://127\S+", server.stdout.readline())[0]) as page:
                assert page.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()


def test_serve_follows_an_edit_and_its_reversal(site, tmp_path):
    def page():
        with urlopen(address) as response:
            return response.read()

    style = linked_copy(tmp_path) / "web/styles/base.css"
    command = [sys.executable, "-m", "solitaire", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path / "engine", stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://127\S+", server.stdout.readline().decode())[0]
            original = style.read_text()
            style.write_text(original + NEXT_VERSION["web/styles/base.css"])
            assert b"--next" in page()
            style.write_text(original)
            assert page() == (site / "index.html").read_bytes()
        finally:
            server.terminate()


def test_build_does_not_overwrite_another_site(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "solitaire", "build", tmp_path]
    assert (
        "not a build of this site" in subprocess.run(command, capture_output=True, text=True).stderr
    )
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_server_goes_by_a_files_content_and_not_by_its_date(tmp_path):
    def get(seen=None):
        known = {"If-None-Match": "ETag", "If-Modified-Since": "Last-Modified"} if seen else {}
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", "/", headers={k: seen.headers[v] for k, v in known.items()})
        return connection.getresponse()

    page = tmp_path / "index.html"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SiteHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        page.write_text("edited")
        edited = get()
        unchanged = get(edited)
        page.write_text("reverted")
        os.utime(page, (0, 0))
        reverted = get(edited)
        server.shutdown()
    assert (unchanged.status, reverted.status, reverted.read()) == (304, 200, b"reverted")


def test_a_stock_pyodide_page_installs_the_wheel_with_micropip_and_solves_a_deal(
    table, host, wheel, tmp_path
):
    page = shutil.copytree(builder.workspace() / "node_modules/pyodide", tmp_path / "page")
    for file in (wheel, builder.micropip()):
        shutil.copy(file, page)
    (page / "index.html").write_text(FOREIGN_PAGE.format(builder.micropip().name, wheel.name))
    host.publish(page, "/notebook/")
    table.page.goto(f"{host.origin}/notebook/")
    expect(table.page.locator("output")).to_have_text("winnable, and won: True", timeout=120_000)
