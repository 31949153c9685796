"""A game ends once, on every device and from every release, and play after its win is kept."""

import json
from datetime import date

import pytest

from solitaire.games import find_mode
from solitaire.player.daily import daily_deal
from tests.support.games import hinted_game
from tests.support.page import Page
from tests.support.players import DEAL, SHORT_WIN, make_wins_short, opened
from tests.support.samples import SAMPLES

CELL = "freecell/7"
W = hinted_game("freecell", 7)


def changes(page, backup):
    return page.load(backup)["preview"]["changes"]


def older(text):
    """Without fingerprints, as the release before them left its data."""

    def edit(part):
        if "ended" in part:
            return part | {"ended": ""}
        return as_version_2(part) if "undone" in part else part

    return json.dumps(json.loads(text, object_hook=edit))


def as_version_2(game):
    rows = {name: list(value.values()) for name, value in game.items() if isinstance(value, dict)}
    kept = {
        name: game[name] for name in game.keys() - {"backed_up", "plays_on", "may_be_elsewhere"}
    }
    return kept | rows | {"version": 2, "travelled": game["may_be_elsewhere"]}


def old_backup(page):
    return older(page.export()).encode()


def upgraded(page):
    return Page(
        stored={key: older(text) for key, text in page.stored.items()}, seed=3, now=page.now
    )


def steps(page, *ops):
    for op in ops:
        page.insist(op) if op.isidentifier() else page.play(op)
    return page


@pytest.mark.parametrize("since", [("undo",) * 3, ("restart", "t8-c4"), W[9:12]])
@pytest.mark.parametrize("longest_line", [0, 100])
def test_a_game_that_an_earlier_release_gave_up_stays_so(monkeypatch, since, longest_line):
    monkeypatch.setattr("solitaire.player.ledger.LONGEST_KEPT_LINE", longest_line)
    page = Page(CELL).play(W[:9])
    early = old_backup(page)
    late = old_backup(steps(page, *since, "new_game"))
    assert changes(upgraded(page), early) == []
    for backups in ((early, late), (late, early)):
        fresh = Page(seed=9)
        for backup in backups:
            fresh.load(backup)
        assert (fresh.unfinished(), fresh.score(mode="freecell")) == ([], (1, 0))


@pytest.mark.parametrize("sign", ["no undo", "later", "own results", "fingerprints"])
def test_progress_elsewhere_outlasts_an_earlier_releases_loss(sign):
    phone, tablet = Page(CELL).play(W[:5]), Page("freecell/8", seed=7)
    if sign == "own results":
        steps(tablet, "t1-c1", "new_game")
    tablet.load(old_backup(phone))
    tablet.now += 10**6 if sign == "later" else 10**4
    opened(tablet, CELL).play(W[5:20])
    phone.now += 10**5
    phone = upgraded(steps(phone, "wait" if sign == "no undo" else "undo", "new_game"))
    backup = tablet.export() if sign == "fingerprints" else old_backup(tablet)
    for _ in range(2):
        phone.load(backup)
        assert phone.unfinished() == [(7, 20)]


@pytest.mark.parametrize("played", [0, 1])
def test_a_later_backup_ends_the_game_on_the_table_unless_it_was_played_since(played):
    phone, tablet = Page(CELL).play(W[:5]), Page(seed=7)
    tablet.load(phone.export())
    tablet.play(W[5 : 5 + played])
    said = changes(tablet, steps(phone.play(W[5:9]), "new_game").export())
    assert any("has been finished" in sentence for sentence in said) != played
    for page in (tablet, tablet.reloaded()):
        assert (page.view["mode"], page.view["deal"] == 7) == ("freecell", played)
        assert (page.unfinished(), page.score()) == ([(7, 6)] * played, (1, 0))


def played_on():
    return steps(Page(CELL).play(W), "restart").play(W[:30])


@pytest.mark.parametrize("is_old", [False, True])
def test_play_after_a_win_is_kept_listed_and_asked_about_as_practice(is_old):
    page = upgraded(played_on()) if is_old else played_on()
    opened(page, "freecell/8").play("t1-c1").ask("switch", mode="spider-1")
    page = page.reloaded()
    assert page.unfinished() == [(8, 1), (7, 30)]
    assert page.ask("statistics", mode="freecell")["statistics"]["unfinished"] == 1
    assert (opened(page, CELL).view["moves"], page.view["counts"]) == (30, False)
    assert "practice" in page.ask("new_game")["confirm"]["cost"]
    assert (steps(page, "new_game").score(), page.unfinished()) == ((1, 1), [(8, 1)])


def test_stepping_through_the_winning_line_leaves_a_game_finished():
    page = Page(CELL).play(W)
    for op in ("undo", "undo", "redo", "restart", "redo"):
        assert (steps(page, op).view["atStake"], page.unfinished()) == (None, [])


def test_the_length_of_the_line_does_not_decide_whether_a_won_game_goes_on(monkeypatch):
    make_wins_short(monkeypatch)
    page = steps(Page(DEAL).play(SHORT_WIN), "undo")
    taps = [c["drops"][c["tap"]] for p in page.view["piles"][2:] for c in p["cards"] if "tap" in c]
    assert opened(page.play(taps[:1]), "9").reloaded().unfinished() == [(5, 3)]
    result = opened(page, DEAL).play("draw").view["result"]
    assert (result["counted"], result["moves"], page.score()) == (True, 3, (1, 1))
    assert page.reloaded("crescent-3").unfinished() == []


@pytest.mark.parametrize("ending", [["new_game"], [" ".join(W[30:]), "new_game"]])
def test_play_after_a_win_travels_in_backups_until_it_ends(ending):
    phone, tablet = Page(CELL).play(W[:30]), Page(seed=7)
    earlier = [phone.export(), phone.play(W[30:]).export()]
    backup = steps(phone, "restart").play(W[:30]).export()
    for page in (phone, tablet):
        for each in (*earlier, backup, *earlier):
            page.load(each)
        assert (page.unfinished(), page.score(mode="freecell")) == ([(7, 30)], (1, 1))
    tablet.load(steps(phone, *ending).export())
    for page in (phone, tablet):
        assert (changes(page, backup), page.unfinished()) == ([], [])


@pytest.mark.parametrize(
    ("importers", "hears_first"), [([0], False), ([1], False), ([1], True), ([0, 1], False)]
)
@pytest.mark.parametrize("wins", [(0, 0), (0, 1), (1, 0), (1, 1)])
@pytest.mark.slow
def test_games_that_have_met_share_one_result(monkeypatch, importers, wins, hears_first):
    make_wins_short(monkeypatch)
    pages = [Page(DEAL).play("draw"), Page(DEAL, seed=7).play("draw draw")]
    early = [page.export() for page in pages]
    for n in importers:
        pages[n].load(early[1 - n])
    for page, other, is_won in zip(pages, pages[::-1], wins, strict=True):
        if hears_first and page is pages[1]:
            page.load(other.export())
            assert page.unfinished() == [(5, 2)]
        if is_won:
            page.play(SHORT_WIN[page.view["moves"] :])
        while games := page.ask("unfinished", skip=0)["unfinished"]["games"]:
            page.insist("give_up", key=games[0]["key"])
    late = [page.export() for page in pages]
    for page in (*pages, Page(seed=9)):
        for backup in (*late, *early):
            page.load(backup)
        assert page.reloaded().score() == (1, any(wins))


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_daily_that_an_earlier_release_won_ahead_marks_its_day(is_imported):
    sample, day = SAMPLES["v2-13c1d86"], "2027-02-15"
    assert day not in sample["shown"]["days"]["won"]
    page = Page("crescent-3", {} if is_imported else sample["stored"], seed=7)
    if is_imported:
        backup = sample["backup"].encode()
        assert any("calendar: 3" in sentence for sentence in changes(page, backup))
        assert changes(page, backup) == []
    page.today = day
    assert page.ask("wait")["view"]["wonDay"] == day
    page.today = "2030-06-01"
    calendar = page.calendar()
    assert (day in calendar["won"], day in calendar["late"]) == (True, False)
    wins = sample["shown"]["statistics"]["klondike-1"]["recent"]
    number = daily_deal(find_mode("klondike-1"), date.fromisoformat(day))
    (moves,) = (moves for _, _, deal, _, moves, *_ in wins if deal == number)
    assert page.ask("result", mode="klondike-1", day=day)["result"]["moves"] == moves
