"""A deal has one counted game, and imports count nothing twice and pass nothing over."""

import json
import random

import pytest

from solitaire.player import memory
from solitaire.player.settings import BY_NAME
from tests.support.page import Page
from tests.support.players import DEAL, SHORT_WIN, WIN, daily_link, lose, make_wins_short, opened

WAYS_IN = {
    "link": lambda page: opened(page, daily_link()),
    "number": lambda page: opened(page, daily_link().partition("/")[2]),
    "result to beat": lambda page: opened(page, f"{daily_link()}?beat=150m200s"),
    "today": lambda page: page.ask("daily") and page,
    "address": lambda page: page.reloaded(daily_link()),
}


@pytest.fixture(autouse=True)
def _short_wins(monkeypatch):
    make_wins_short(monkeypatch)


def changes(page, backup):
    return page.load(backup)["preview"]["changes"]


@pytest.mark.parametrize("first", WAYS_IN)
@pytest.mark.parametrize("again", WAYS_IN)
def test_opening_a_deal_again_goes_on_with_its_game(first, again):
    page = WAYS_IN[first](Page()).play("draw")
    mine = page.view["game"]
    assert WAYS_IN[again](page).view["game"] == mine
    page = WAYS_IN[again](opened(page, f"{daily_link()}/draw.draw"))
    assert (page.view["game"], page.view["moves"], page.view["daily"]) == (mine, 1, page.today)


def test_a_position_that_is_undone_to_its_start_does_not_stand_in_for_the_deal():
    page = Page(f"{DEAL}/draw")
    page.ask("undo")
    assert opened(page, DEAL).view["counts"]


def test_a_replay_that_is_under_way_goes_on_too():
    page = opened(Page(DEAL).play(SHORT_WIN), DEAL).play("draw")
    assert opened(opened(page, "9"), DEAL).view["moves"] == 1


@pytest.mark.parametrize("is_won", [False, True])
def test_games_of_one_deal_from_two_devices_share_one_result(is_won):
    phone, tablet = Page(DEAL).play("draw"), Page(DEAL, seed=7).play("draw draw")
    assert "Both are kept" in changes(phone, tablet.export())[0]
    for _ in range(2):
        game = phone.ask("unfinished", skip=0)["unfinished"]["games"][0]
        phone.ask("take_up", key=game["key"])
        phone.play(SHORT_WIN[game["moves"] :]) if is_won else phone.insist("new_game")
    phone.load(tablet.export())
    assert (phone.score(), phone.unfinished()) == ((1, is_won), [])


def test_a_game_that_has_its_result_does_not_spare_a_new_try_its_loss():
    phone, tablet = Page(DEAL).play(WIN[:1]), Page(seed=7)
    tablet.load(phone.export())
    phone.insist("new_game")
    opened(phone, DEAL).play("draw").load(tablet.play("draw").export())
    assert "counts as a loss" in phone.view["atStake"]
    assert lose(phone).score() == (2, 0)


@pytest.mark.parametrize("moves", [0, 1])
def test_a_deal_that_the_file_has_won_is_practice_here(moves):
    page = Page(DEAL, seed=7).play(SHORT_WIN[:moves])
    page.load(Page(DEAL).play(SHORT_WIN).export())
    assert not page.view["counts"]
    assert page.play(SHORT_WIN[moves:]).score() == (1, 1)


@pytest.mark.parametrize("later_games", [0, 11])
def test_progress_from_another_device_is_kept_however_many_games_later(later_games):
    phone, tablet = Page(DEAL).play(WIN[:1]), Page(seed=7)
    tablet.load(phone.export())
    backup = tablet.play("draw").export()
    phone.now += 100_000
    phone.play(WIN[1:3]).insist("new_game")
    lose(phone, later_games).load(backup)
    assert phone.unfinished() == [(5, 2)]


@pytest.mark.parametrize("link", [DEAL, f"{DEAL}/{WIN[0]}"])
@pytest.mark.parametrize("then", ["wait", "reset_statistics"])
@pytest.mark.parametrize("later_games", [0, 11])
def test_a_game_that_was_given_up_stays_so_whichever_way_it_went(link, then, later_games):
    page, other = Page(link), Page(seed=7)
    backups = [page.play("draw").export() for _ in range(2)]
    page.ask("restart")
    page.play(WIN[:1]).insist("new_game")
    lose(page, later_games).ask(then)
    other.load(page.export())
    assert [changes(each, backup) for each in (page, other) for backup in backups] == [[]] * 4


@pytest.mark.parametrize("is_own", [False, True])
def test_at_the_limit_of_won_deals_a_repeated_import_forgets_nothing(monkeypatch, is_own):
    monkeypatch.setattr(memory, "KEPT_WON_DEALS", 5)
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 2)
    page = Page()
    other = page if is_own else Page(seed=7, now=page.now + 10**6)
    for deal in range(1, 6):
        opened(other, str(deal)).play(SHORT_WIN)
    backup = other.export()
    for deal in range(6, 9):
        opened(page, str(deal)).play(SHORT_WIN)
    page.load(backup)
    assert changes(page, backup) == []
    assert [deal for deal in range(1, 9) if opened(page, str(deal)).view["counts"]] == [1, 2, 3]


@pytest.mark.parametrize("latest", ["klondike-1/9", "crescent-3/4"])
def test_a_mode_leads_to_the_game_that_the_chooser_names_after_an_import(latest):
    phone, tablet = Page(DEAL).play(WIN[:2]), Page(seed=7)
    tablet.ask("switch", mode="vegas-1")
    opened(phone, latest).play(phone.view["actions"][:1])
    tablet.load(phone.export())
    named = tablet.ask("parked")["parked"]
    assert named.keys() == {"klondike-1", latest.partition("/")[0]}
    assert {mode: tablet.reloaded(mode).view["moves"] for mode in named} == named


def test_the_preview_names_every_setting_that_it_changes():
    page = Page()
    for name, setting in BY_NAME.items():
        page.choose(**{name: setting.choices[-1][0] if setting.choices else not setting.default})
    said = changes(Page(seed=7), page.export())
    assert len(set(said)) >= len(BY_NAME)
    assert not [sentence for sentence in said if "“”" in sentence or "“ " in sentence]


class Devices:
    """Two devices that play at random, and what a bystander has counted of it."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.pages = [Page(seed=1), Page(seed=7)]
        self.backups = []
        self.outcomes = {}
        self.ended = [set(), set()]
        """The moves with which each game was in a backup of the device that then ended it."""
        self._exported = [{}, {}]

    def step(self):
        which = self.dice.randrange(2)
        page = self.pages[which]
        page.now = max(each.now for each in self.pages)
        steps = [self._move] * 6 + [self._undo, self._open, self._give_up, self._export]
        self.dice.choice([*steps, self._load])(page, which)

    def _move(self, page, which):
        if page.view["result"]:
            return self._open(page, which)
        taps = [c["drops"][c["tap"]] for p in page.view["piles"] for c in p["cards"] if "tap" in c]
        result = page.play([self.dice.choice(["draw", "draw", *taps[:1]])]).view["result"]
        if result and result["counted"]:
            self.outcomes[game_id(page)] = True
        return None

    def _undo(self, page, _):
        page.ask(self.dice.choice(["undo", "restart"]))

    def _open(self, page, _):
        opened(page, str(self.dice.randrange(1, 12)))

    def _give_up(self, page, which):
        if "counts as a loss" in (page.view["atStake"] or ""):
            self.outcomes.setdefault(game_id(page), False)
            self.ended[which] |= self._exported[which].get(game_id(page), set())
        page.insist("new_game")

    def _export(self, page, which):
        self.backups.append(page.export())
        for game in json.loads(self.backups[-1])["games"]:
            if page.view["game"].endswith(game["id"]):
                self._exported[which].setdefault(game["id"], set()).add(state_of(game))

    def _load(self, page, which):
        if self.backups:
            before = states_in(page)
            page.load(backup := self.dice.choice(self.backups))
            assert changes(page, backup) == []
            assert not (states_in(page) - before) & self.ended[which]


def game_id(page):
    return page.view["game"].split(".")[2]


def state_of(game):
    return game["id"], f"{game['moves']} {game['undone']}".strip()


def states_in(page):
    games = (json.loads(text) for key, text in page.stored.items() if key.startswith("game."))
    return {state_of(game) for game in games if not game["win"]}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_devices_that_swap_old_and_new_backups_count_each_game_once(monkeypatch, seed):
    monkeypatch.setattr("solitaire.player.ledger.KEPT_RESULTS", 3)
    monkeypatch.setattr("solitaire.player.ledger.KEPT_LINES", 1)
    devices = Devices(seed)
    for _ in range(150):
        devices.step()
    phone, tablet = devices.pages
    fresh = Page(seed=9)
    for page, other in ((phone, tablet), (tablet, phone), (fresh, tablet)):
        page.load(other.export())
        shared, outcomes = json.loads(page.stored["stats.klondike-1"]).get("shared", {}), {}
        for game, is_won in devices.outcomes.items():
            first = shared.get(game, game)
            outcomes[first] = is_won or outcomes.get(first, False)
        assert page.score() == (len(outcomes), sum(outcomes.values()))
