import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    # The second run, inside Pyodide, checks the platform and need not search as widely.
    max_examples=10 if sys.platform == "emscripten" else 40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _quick_show_me(monkeypatch):
    """Spares Show me its wait for a shorter win, which one test asks for again."""
    monkeypatch.setattr("solitaire.coach.questions.SHORTENING_BUDGET", 500)
