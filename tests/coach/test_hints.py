from itertools import islice

import pytest

from solitaire import Game
from solitaire.analysis.advice import fair_advice
from solitaire.analysis.proofs import GLANCE, Proofs
from solitaire.analysis.reasons import choose_reason
from solitaire.coach.hints import Hint, choose_hint
from solitaire.core.cards import DECK
from solitaire.core.fair import Observation
from solitaire.core.search import complete
from solitaire.core.steps import steps_of
from solitaire.games import find_mode
from tests.support.games import SPOILED, hinted_game, start_of
from tests.support.page import Page


def hints_until_the_end(page):
    """Yields each answer, and then plays its hint."""
    while not page.view["result"] and (answer := page.answer("hint"))["hint"]:
        yield answer
        page.play([answer["hint"]["move"]])


def advised(game):
    return complete(fair_advice(find_mode(game.mode), game.position)).line


@pytest.mark.parametrize(("mode", "deal"), [*SPOILED.items(), ("klondike-3", 7)])
def test_hints_alone_win_and_name_only_shown_cards(mode, deal):
    page, shown = Page(f"{mode}/{deal}"), set()
    for answer in hints_until_the_end(page):
        shown |= {card.get("face") for pile in page.view["piles"] for card in pile["cards"]}
        assert {str(card) for card in DECK if card.name in answer["text"]} <= shown
        assert len(answer["text"]) < 170
        assert page.view["moves"] < 300
    assert [page.tallies()[key] for key in ("won", "unaided")] == [1, 0]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "deal"), SPOILED.items())
def test_hints_win_a_deal_that_the_player_has_been_told_can_be_won(mode, deal):
    page = Page(f"{mode}/{deal}")
    assert page.answer("verdict")["text"].startswith("Yes")
    for _ in hints_until_the_end(page):
        assert page.view["moves"] < 300
    assert [page.tallies()[key] for key in ("won", "unaided")] == [1, 0]


def test_a_reason_does_not_give_away_the_rank_of_a_card_that_is_yet_to_be_drawn():
    page = Page(f"klondike-1/5/{'.'.join(hinted_game('klondike-1', 5)[:24])}")
    text = page.choose(winningHints=False).answer("hint")["text"]
    text += page.play("draw").reply["answer"]["text"]
    assert "the drawn card to the foundation" in text
    assert "Ace" not in text


@pytest.mark.slow
def test_a_hint_is_the_fair_move_unless_it_says_that_it_peeks():
    page, game, peeks = Page("klondike-3/7"), Game("klondike-3", 7), 0
    for answer in hints_until_the_end(page):
        if answer["text"].startswith("Peeking: "):
            peeks += 1
        elif any(game.position.hidden.values()):
            assert answer["hint"]["move"] == str(advised(game)[0])
        game.play(answer["hint"]["move"])
    assert 0 < peeks < len(game.moves) / 3


def test_with_peeking_forbidden_a_known_win_changes_no_hint():
    page, game = Page("klondike-3/7").choose(winningHints=False), Game("klondike-3", 7)
    assert page.answer("verdict")["verdict"] == "winnable"
    for answer in hints_until_the_end(page):
        assert answer["hint"]["move"] == str(advised(game)[0])
        assert "Peeking" not in answer["text"]
        game.play(answer["hint"]["move"])
    assert not game.is_won


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike-3", "vegas-3", "spider-2"])
def test_a_fair_hint_has_the_same_reason_however_the_unknown_cards_lie(name):
    mode, position, said = find_mode(name), start_of(name, 7), set()

    def hinted(position):
        steps = complete(choose_hint(Proofs(mode), position, False, GLANCE, None)).steps
        claim = (reason := complete(choose_reason(mode, steps))) and reason.claim
        return steps[0].move, claim and (claim.id, claim.cards, bool(reason.rival))

    for seed in range(25):
        move, claim = hinted(position)
        assert hinted(Observation.of(position).sample(seed)) == (move, claim)
        said.add(claim and claim[0])
        position = mode.rules.apply(position, move)
    assert len(said) > 2


def test_what_the_last_hint_foresaw_gives_the_same_hint_as_working_it_out_again():
    mode, position, reused = find_mode("klondike-3"), start_of("klondike-3", 7), 0
    hint = complete(choose_hint(Proofs(mode), position, False, GLANCE, None))
    for _ in range(8):
        position = hint.steps[hint.length - 1].after
        sequel, given = hint.sequel_from(position), (Proofs(mode), position, False, GLANCE, None)
        hint = complete(choose_hint(*given))
        assert complete(choose_hint(*given, sequel)) == hint
        reused += bool(sequel)
    assert reused


def test_a_slow_device_gets_the_same_hints(monkeypatch):
    def first_hints():
        hints = hints_until_the_end(Page("klondike-3/7"))
        return [next(hints) for _ in range(8)]

    usual, ticks = first_hints(), iter(range(10**9))
    for module in ("core.search", "coach.coach", "coach.agenda"):
        monkeypatch.setattr(f"solitaire.{module}.perf_counter", lambda: next(ticks))
    assert first_hints() == usual


def test_a_hint_that_was_thought_out_in_a_pause_comes_with_the_reply():
    page = Page("crescent-3/1")
    assert page.started["thinkIn"] is not None
    assert page.think()["hint"] is None
    assert page.ask("hint")["view"]["hint"]


def at_a_row_of_draws(link="klondike-1/7", least=3):
    """Returns a page whose hint begins with several draws, and that hint."""
    page = Page(link)
    return page, next(each for each in hints_until_the_end(page) if each["draws"] >= least)


def test_a_row_of_draws_is_played_at_once_and_each_is_a_move_to_undo():
    page, hint = at_a_row_of_draws()
    count, draws = page.view["moves"], hint["draws"]
    assert hint["text"].startswith(f"Draw {draws} times, then ")
    assert page.ask("hint_draws")["answer"]["draws"] == 0
    assert page.view["hint"]["move"].startswith("w-")
    assert page.ask("hint_draws")["view"]["moves"] == count + draws
    assert page.ask("undo")["view"]["moves"] == count + draws - 1


def test_a_tap_on_the_stock_draws_once_and_the_hint_goes_on():
    page, hint = at_a_row_of_draws()
    count = page.view["moves"]
    for made in range(1, hint["draws"]):
        assert page.play("draw").reply["answer"]["draws"] == hint["draws"] - made
        assert (page.view["moves"], page.view["hint"]["move"]) == (count + made, "draw")
    assert page.reply["answer"]["text"].startswith("Draw, then ")
    assert page.play([page.play("draw").view["hint"]["move"]]).view["hint"] is None


@pytest.mark.parametrize("name", ["vegas-3", "spider-1"])
def test_a_row_of_draws_stops_at_a_card_that_cannot_be_known(name):
    mode, start = find_mode(name), start_of(name, 1)
    steps = steps_of(mode.rules, start, [mode.rules.legal_move(start, "draw")] * 3)
    assert Hint(steps, 3).count_draws(mode.table) == 1


def test_a_row_of_draws_stops_where_automatic_play_takes_a_card(monkeypatch):
    page, hint = at_a_row_of_draws()
    page.choose(autoplay=True)
    count, mode = page.view["moves"], find_mode("klondike-1")
    safe = []

    def one_safe_move(position):
        safe.append(next(move for move in mode.rules.legal_moves(position) if move.target))
        return iter(safe if len(safe) == 1 else ())

    monkeypatch.setattr(mode.advisor, "safe_moves", one_safe_move)
    assert page.ask("hint_draws")["view"]["moves"] == count + 2 < count + hint["draws"]
    assert page.view["hint"] is None


def test_a_hint_says_the_same_when_it_is_asked_for_again_or_after_an_undo():
    page = Page("crescent-3/1")
    for hint in islice(hints_until_the_end(page), 12):
        assert page.answer("hint") == hint
    page.play([hint["hint"]["move"]]).answer("hint")
    page.ask("undo")
    assert page.answer("hint") == hint


def test_a_principle_is_a_nudge_too_and_then_comes_with_the_move():
    page = Page("crescent-3/1").choose(nudges=True)
    while not (nudge := page.answer("hint"))["principle"] or nudge["hint"]:
        page.play([page.answer("hint")["hint"]["move"]])
    hint = page.answer("hint")
    assert hint["hint"]
    assert hint["principle"] == nudge["principle"]
    assert hint["principle"] in [each.id for each in find_mode("crescent-3").explainer.principles]


def test_each_move_of_a_plan_has_its_nudge_unless_it_is_lit_already():
    page = Page("freecell/617").choose(nudges=True)
    for _ in range(4):
        assert not page.answer("hint")["hint"]
        page.play([page.answer("hint")["hint"]["move"]])
    page, _ = at_a_row_of_draws()
    assert page.choose(nudges=True).play("draw").answer("hint")["hint"]


def test_a_nudge_is_aid_and_lights_nothing_and_a_second_press_gives_the_move():
    plain = Page("klondike-1/5").answer("hint")
    page = Page("klondike-1/5").choose(nudges=True)
    nudge = page.answer("hint")
    assert (nudge["hint"], nudge["draws"]) == (None, 0)
    assert nudge["text"] != plain["text"]
    assert page.reloaded().play(hinted_game("klondike-1", 5)).tallies()["unaided"] == 0
    assert page.answer("hint") == page.answer("hint") == plain


@pytest.mark.parametrize("told_by", ["verdict", "review", "setting"])
def test_hint_says_that_a_game_is_lost_only_to_a_player_who_has_been_told(told_by):
    moves = hinted_game("klondike-3", 7)
    page = Page("klondike-3/7").play(moves[:3])
    assert page.answer("hint")["hint"]
    if told_by == "setting":
        page.choose(verdict=True).think()
    else:
        page.ask(told_by)
        page.think()
        page.ask("resume")
    lost = {"text": "This game can no longer be won.", "verdict": "unwinnable", "hint": None}
    lost |= {"principle": None, "draws": 0}
    assert page.play(moves[3:5]).answer("hint") == page.reloaded().answer("hint") == lost
    page.answer("rewind")
    assert page.answer("hint")["hint"]
