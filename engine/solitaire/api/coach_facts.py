"""What the coach can do in a mode, so that the page offers no more and describes it truly."""

from solitaire.analysis.advice import estimate, has_secrets
from solitaire.api.protocol.static import CoachFacts
from solitaire.coach.words import is_stock_known
from solitaire.core.mode import Mode
from solitaire.core.search import complete


def coach_facts(mode: Mode) -> CoachFacts:
    fresh = mode.rules.set_up(mode.rules.deal(1))
    return {
        "hasChances": complete(estimate(mode, fresh)) is not None,
        "hasSecrets": has_secrets(fresh),
        "knowsStock": is_stock_known(fresh),
    }
