"""The engine and the trimmed library, as they ship."""

import zipfile

from e2e.support.pyodide import run_in_pyodide
from solitaire.site import builder

GUARD = """
import sys
sys.path.append("/project")
from e2e.support import shipped_only
shipped_only.install()
"""


def test_the_engines_suite_passes_inside_pyodide():
    left_out = [f"--ignore=tests/{folder}" for folder in ("cli", "site", "training")]
    options = [*left_out, "-q", "-s", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    code = f"""{GUARD}
import os
os.chdir("/project")
os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", HYPOTHESIS_NO_PLUGINS="1")
os.environ.update(HYPOTHESIS_STORAGE_DIRECTORY="/tmp")
import pytest
int(pytest.main(["tests", "-m", "not slow", *{options}]))
"""
    assert run_in_pyodide(code).returncode == 0


def test_that_run_would_notice_a_module_missing_from_the_shipped_library():
    code = f"{GUARD}\nimport decimal\nexec('import decimal', {{'__name__': 'solitaire.rare'}})"
    assert "the engine needs decimal" in run_in_pyodide(code, capture_output=True).stderr


def test_the_engine_that_ships_is_the_one_that_micropip_installed():
    root = zipfile.Path(builder.runtime() / "packages.zip")
    (info,) = (path for path in root.iterdir() if path.name.endswith(".dist-info"))
    assert (info / "INSTALLER").read_text() == "micropip"
    assert (root / "solitaire/api/__init__.pyc").is_file()
    assert not (root / "solitaire/cli/").exists()
    assert not (root / "solitaire/site/").exists()


def test_the_tables_that_are_blanked_in_the_interpreter_are_not_those_that_text_needs():
    code = """
import unicodedata, zlib
text = "".join(map(chr, range(0xD800))) + "".join(map(chr, range(0xE000, 0x20000)))
parts = [text.upper(), text.casefold(), repr(text), *map(unicodedata.category, text)]
parts += [unicodedata.normalize(form, text) for form in ("NFC", "NFKD")]
print(zlib.crc32("".join(parts).encode()))
"""
    shipped, stock = (
        int(run_in_pyodide(code, interpreter=folder, capture_output=True).stdout)
        for folder in (None, builder.workspace() / "node_modules/pyodide")
    )
    assert shipped == stock
