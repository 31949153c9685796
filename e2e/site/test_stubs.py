"""The stubs that replace parts of the standard library in the page."""

from e2e.support.pyodide import run_in_pyodide


def test_dataclasses_work_on_the_stub_of_inspect():
    code = """
import inspect, sys
sys.path.append("/stock/python_stdlib.zip")
from dataclasses import dataclass, field, replace

@dataclass(frozen=True, slots=True, order=True)
class Step:
    cost: int
    path: tuple = field(default_factory=tuple)

    def __str__(self):
        return f"a {super().__str__()}"

print(hasattr(inspect, "getsource"), min(Step(2), replace(Step(3), cost=1)))
"""
    said = run_in_pyodide(code, capture_output=True)
    assert said.stdout == "False a Step(cost=1, path=())\n", said.stderr
