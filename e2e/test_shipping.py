"""What is built and installed: the wheels, the trimmed library, a third game, a translation."""

import json
import os
import re
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from e2e.support.builds import ROOT, build_with, copy_project
from e2e.support.pyodide import run_in_pyodide
from e2e.support.table import centre
from solitaire.cli import site as site_builder
from solitaire.cli.translation import phrases

GUARD = """
import sys
sys.path.append("/project")
from e2e.support import shipped_only
shipped_only.install()
"""


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_engines_suite_passes_inside_pyodide():
    options = [
        "--ignore",
        "tests/cli",
        "-q",
        "-s",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:faulthandler",
    ]
    code = f"""{GUARD}
import os
os.chdir("/project")
os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", HYPOTHESIS_NO_PLUGINS="1")
os.environ.update(HYPOTHESIS_STORAGE_DIRECTORY="/tmp")
import pytest
int(pytest.main(["tests", *{options}]))
"""
    assert run_in_pyodide(code).returncode == 0


def test_that_run_would_notice_a_module_missing_from_the_shipped_library():
    code = f"{GUARD}\nimport decimal\nexec('import decimal', {{'__name__': 'solitaire.rare'}})"
    assert "the engine needs decimal" in run_in_pyodide(code, capture_output=True).stderr


def test_the_pages_wheel_installs_with_micropip(tmp_path):
    wanted = ["micropip==0.11.1", "--no-deps", "--ignore-requires-python", "--target", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *wanted], check=True)
    code = """
import glob, sys
sys.path.append("/installer")
import micropip
await micropip.install("emfs:" + glob.glob("/runtime/*.whl")[0])
import solitaire.api, importlib.util
assert "site-packages" in solitaire.api.__file__
assert not importlib.util.find_spec("solitaire.cli")
"""
    assert run_in_pyodide(code, False, {"/installer": str(tmp_path)}).returncode == 0


def test_the_installed_wheel_works_without_a_checkout_and_builds_the_same_bytes(site, tmp_path):
    source = copy_project(tmp_path / "source")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv"]
    subprocess.run([*pip, "install", "-q", *(source / "dist").iterdir()], check=True)
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
    options = {
        "cwd": tmp_path,
        "env": environment | {"XDG_CACHE_HOME": str(tmp_path)},
        "text": True,
    }
    command = scripts / "solitaire"

    record = subprocess.check_output([command, "deal", "crescent-3", "7"], **options)
    assert "shifts left: 3" in subprocess.check_output([command, "show"], input=record, **options)
    subprocess.run([command, "build", "out"], check=True, **options)
    assert contents(tmp_path / "out") == contents(site)
    with subprocess.Popen(
        [command, "serve", "--port", "0"], stdout=subprocess.PIPE, **options
    ) as server:
        try:
            with urlopen(re.search(r"http://127\S+", server.stdout.readline())[0]) as page:
                assert page.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()


def test_build_does_not_overwrite_another_site(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, "-m", "solitaire", "build", tmp_path]
    assert (
        "not a build of this site" in subprocess.run(command, capture_output=True, text=True).stderr
    )
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_pages_code_names_no_game():
    code = "".join(p.read_text() for n, p in site_builder.web_files().items() if n.endswith(".js"))
    assert not re.search("klondike|crescent", code, re.IGNORECASE)


def test_a_third_game_is_one_python_file(table, host, tmp_path):
    game = (ROOT / "e2e/support/ladder.py").read_text()
    host.publish(build_with(tmp_path, {"engine/solitaire/games/ladder.py": game}))
    contract = [sys.executable, "-m", "pytest", "tests/test_contract.py", "-k", "ladder"]
    subprocess.run(
        contract, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(tmp_path / "engine")}, check=True
    )

    table.open().page.get_by_role("button", name="Choose a game").click()
    table.button("Ladder · Two cells").click()
    expect(table.page.locator("[data-card]")).to_have_count(16)
    table.open("ladder", 2)
    assert centre(table.pile("t1").bounding_box())[1] > centre(table.pile("f1").bounding_box())[1]
    table.win_by_hints()
    assert table.figures()["Won"] == "1"


def test_a_translation_with_a_mistyped_placeholder_stops_the_build(site, tmp_path, capfd):
    with pytest.raises(subprocess.CalledProcessError):
        build_with(tmp_path, {"web/locales/de.json": '{"Deal {n}": "Spiel {Nummer}"}'})
    assert 'de.json: "Spiel {Nummer}" has a placeholder' in capfd.readouterr().err


def test_a_translation_is_one_more_file(new_table, host, tmp_path):
    catalogue = {phrase: f"«{phrase}»" for phrase in phrases()}
    host.publish(build_with(tmp_path, {"web/locales/de.json": json.dumps(catalogue)}))
    table = new_table(locale="de-DE").open("klondike-1", 5)
    page = table.page
    page.keyboard.press("d")
    page.keyboard.press("h")
    expect(table.message).to_contain_text("«")
    english = """() => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [...document.querySelectorAll("[aria-label]")].map((e) => e.ariaLabel);
        while (walker.nextNode()) {
            const { parentElement, data } = walker.currentNode;
            if (!parentElement.closest("script, noscript, #too-old")) texts.push(data);
        }
        return texts.filter((text) => /[a-z]{2}/i.test(text) && !text.includes("«"));
    }"""
    for name in ("Choose a game", "Statistics", "Help", "Settings", "Coach", "New game", "Pause"):
        page.get_by_role("button", name=f"«{name}»").first.click()
        expect(table.dialog).to_be_visible()
        assert page.evaluate(english) == []
        page.keyboard.press("Escape")
    assert page.get_attribute("html", "lang") == "de"
