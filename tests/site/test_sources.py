"""What must hold for the source tree and the manual."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire
from solitaire.games import all_modes
from solitaire.site.builder import web_files
from solitaire.site.typescript import declarations

ROOT = Path(__file__).parents[2]


def test_the_pages_types_are_those_of_the_protocol():
    committed = (ROOT / "web/engine/protocol.d.ts").read_text("utf-8")
    assert committed == declarations(), "run `python build.py types`"


def test_the_public_names_are_documented_and_no_others_are_offered():
    manual = (ROOT / "docs/library.md").read_text("utf-8")
    assert all(getattr(solitaire, n).__doc__ and f"`{n}" in manual for n in solitaire.__all__)
    assert set(solitaire.__all__) < set(dir(solitaire))
    assert not hasattr(solitaire, "Record")


def test_no_shared_module_names_a_game():
    names = "|".join({mode.game for mode in all_modes().values()})
    package = Path(solitaire.__file__).parent
    shared = set(package.rglob("*.py")) - set(package.glob("games/*/**/*.py"))
    assert [path for path in shared if re.search(names, path.read_text("utf-8"), re.I)] == []


def test_listing_the_games_imports_no_solver_fair_player_explainer_or_reader():
    code = "import sys, solitaire.api; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "solitaire.games.crescent.rules" in imported
    heavy = re.compile(r"solitaire\.(games\.\w+\.(solver|fair|explainer|foreign)|core\.text_lines)")
    assert list(filter(heavy.match, imported)) == []


def test_the_library_and_the_sites_builder_need_only_the_standard_library():
    code = """
import pkgutil, solitaire
for module in pkgutil.walk_packages(solitaire.__path__, "solitaire."):
    if not module.name.endswith("__main__"):
        __import__(module.name)
print(solitaire.solve(solitaire.Game("klondike-3", 7)).verdict)
"""
    without_packages = [sys.executable, "-S", "-E", "-c", code]
    assert subprocess.check_output(without_packages, cwd=ROOT / "engine", text=True) == "winnable\n"


def test_the_page_uses_nothing_that_is_newer_than_its_oldest_browsers():
    """The language is held back by tsc. These are the tempting parts of the DOM and of CSS."""
    newer = (
        r"\.aria[A-Z]|\.role = |checkVisibility|[pP]opover|AbortSignal\.any|URL\.(canP|p)arse"
        r"|requestIdleCallback|startViewTransition|:has\(|light-dark\(|@starting-style|@scope"
    )
    files = {n: p for n, p in web_files().items() if n.endswith((".js", ".css"))}
    found = {name: re.findall(newer, path.read_text("utf-8")) for name, path in files.items()}
    assert [name for name in found if found[name] and not name.startswith("tools/")] == []


@pytest.mark.parametrize("name", ["README.md", "docs/library.md", "engine/solitaire/__init__.py"])
def test_the_examples_run(name):
    text = re.sub(r'```|"""', "", (ROOT / name).read_text("utf-8"))
    example = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, tried > 0) == (0, True)
