"""No claim is made without a check."""

import ast

from solitaire.site.builder import engine_files
from tests.claims.checking import all_checks


def test_each_claim_in_the_source_has_a_check_and_no_check_is_left_over():
    sources = [path.read_bytes() for path in engine_files().values() if path.suffix == ".py"]
    calls = [n for text in sources for n in ast.walk(ast.parse(text)) if isinstance(n, ast.Call)]
    claims = [call for call in calls if getattr(call.func, "id", "") == "Claim"]
    ids = {call.args[0].value for call in claims if isinstance(call.args[0], ast.Constant)}
    assert ids == all_checks().keys()
