import pytest


@pytest.fixture
def no_hurry(monkeypatch):
    """Lifts the time limits, so that no answer depends on the machine's speed."""
    for name in (
        "afterword.SECONDS",
        "review.SECONDS",
    ):
        monkeypatch.setattr(f"solitaire.coach.{name}", 600)
