"""What any release has stored or exported opens whole, one step after another."""

import json

import pytest

from solitaire import Game
from solitaire.core.messages import InputError
from solitaire.formats.versions import Format, NewerVersionError
from solitaire.player.backups import BACKUP
from solitaire.player.kinds import KINDS
from tests.support.page import Page
from tests.support.players import lose, opened
from tests.support.samples import SAMPLES, shown_by

LATER = 1_900_000_000_000
LAST = SAMPLES["v2-13c1d86"]


def adding(letter):
    return lambda document, _key: document | {"steps": document["steps"] + letter}


def test_a_document_takes_every_step_from_its_own_version_on():
    form = Format("notes", 4, {1: adding("a"), 2: adding("b"), 3: adding("c")})
    upgraded = [form.upgraded({"version": n, "steps": ""}, "notes") for n in (1, 2, 3, 4)]
    assert upgraded == [{"version": 4, "steps": steps} for steps in ("abc", "bc", "c", "")]
    with pytest.raises(NewerVersionError):
        form.upgraded({"version": 5}, "notes")


@pytest.mark.parametrize("version", [0, 1, 2])
def test_a_missing_step_is_an_error(version):
    form = Format("notes", 4, {1: adding("a"), 3: adding("c")})
    with pytest.raises(InputError, match="version"):
        form.upgraded({"version": version, "steps": ""}, "notes")


def test_every_kind_has_a_step_from_each_of_its_older_versions():
    for form in (BACKUP, *(kind.format for kind in KINDS.values())):
        assert sorted(form.steps) == list(range(1, form.version)), form.name


def test_there_is_a_sample_of_every_version_of_every_kind():
    found = {
        (key.partition(".")[0].replace("taken", "merged"), json.loads(text)["version"])
        for sample in SAMPLES.values()
        for key, text in [*sample["stored"].items(), *sample["legacy"].items()]
        if not key.startswith("aside.")
    }
    found |= {(BACKUP.name, json.loads(each["backup"])["version"]) for each in SAMPLES.values()}
    forms = (BACKUP, *(kind.format for kind in KINDS.values()))
    assert {(form.name, n) for form in forms for n in range(1, form.version + 1)} <= found


def expected(name):
    shown = json.loads(json.dumps(SAMPLES[name]["shown"]))
    if "scoring" in shown["settings"]:
        # Neither switch was chosen, so the default of the choice that replaced them holds.
        assert (shown["settings"].pop("scoring"), shown["settings"]["counters"]) == (False, True)
        shown["settings"]["counters"] = "score"
    if name == "v1-7a326e8":
        shown["settings"] |= {"deck": "large", "fourColours.Klondike": True}
    if name == "v2-13c1d86":
        # It listed no play after a win, and marked no day for a deal that was won early.
        shown["unfinished"] = sorted([*shown["unfinished"], [7, 30]])
        shown["days"]["won"].append("2027-02-15")
    return shown


def as_far_as(model, found):
    """Leaves out the figures that the sample's release did not have."""
    if not isinstance(model, dict):
        return found
    return {name: as_far_as(model[name], found[name]) for name in model}


def check(page, name):
    shown = expected(name)
    assert as_far_as(shown, shown_by(page, shown["statistics"])) == shown


def opened_sample(name):
    return Page(stored=SAMPLES[name]["stored"], legacy=SAMPLES[name]["legacy"], now=LATER)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_releases_storage_shows_what_it_showed_there_and_merges_with_its_own_backup(name):
    page = opened_sample(name)
    assert "warnings" not in page.started
    check(page, name)
    changes = page.load(SAMPLES[name]["backup"].encode())["preview"]["changes"]
    assert [change for change in changes if "Keeps, for a later version" not in change] == []
    check(page.reloaded(), name)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("is_exported_again", [False, True])
def test_a_releases_backup_shows_the_same_on_another_device(name, is_exported_again):
    page, sample = Page(seed=7, now=LATER), SAMPLES[name]
    page.load(opened_sample(name).export() if is_exported_again else sample["backup"].encode())
    check(page.reloaded(), name)
    kept = json.loads(page.export())["set_aside"].values()
    assert list(kept) == list(json.loads(sample["backup"])["set_aside"].values()) != []


@pytest.mark.parametrize("name", SAMPLES)
def test_the_games_that_were_kept_for_review_have_their_moves(name):
    page = opened_sample(name)
    for game in page.ask("statistics", mode="klondike-1")["statistics"]["recent"]:
        page.ask("review_past", mode="klondike-1", id=game["id"])
        assert page.view["review"]["moves"] == game["moves"]


@pytest.mark.parametrize("name", [name for name in SAMPLES if SAMPLES[name]["stored"]])
def test_a_stored_game_is_a_record_and_keeps_every_field(name):
    stored = SAMPLES[name]["stored"]
    games = {(g["id"], g["branch"]): g for g in json.loads(opened_sample(name).export())["games"]}
    saves = (json.loads(stored[key]) for key in stored if key.startswith("game."))
    for old in (save for save in saves if save["started"]):
        new = games[old["id"], old["branch"]]
        assert len(Game.from_record(new).moves) == len(old["moves"].split())
        unscored = {"final_points"} if old["mode"].startswith("spider") else set()
        for field in old.keys() - {"version", "travelled", "backed_up"} - unscored:
            is_row = isinstance(old[field], list) and isinstance(new[field], dict)
            assert (list(new[field].values()) if is_row else new[field]) == old[field]


@pytest.mark.parametrize(
    ("chosen", "counters"),
    [
        ({}, "score"),
        ({"scoring": True}, "score"),
        ({"scoring": False}, "moves"),
        ({"counters": True}, "moves"),
        ({"counters": True, "scoring": True}, "score"),
        ({"counters": False, "scoring": True}, "none"),
    ],
)
def test_the_switches_for_the_score_and_the_counters_become_one_choice(chosen, counters):
    page = Page(stored={"settings": json.dumps({"version": 1, "chosen": chosen})})
    assert page.view["settings"]["counters"] == counters
    assert (page.view["score"] is not None) == (counters == "score")


def test_opening_changes_no_document_so_that_the_last_release_can_still_use_them():
    page = opened_sample("v2-13c1d86")
    shown_by(page, LAST["shown"]["statistics"])
    assert page.stored == LAST["stored"]


def test_whatever_is_written_begins_with_its_version_where_an_older_tab_looks_for_it():
    page = lose(opened(opened_sample("v2-13c1d86"), "klondike-1/9")).choose(sound=False)
    for key in ("stats.klondike-1", page.view["game"], "settings"):
        version = KINDS[key.partition(".")[0]].format.version
        assert page.stored[key].startswith(f'{{"version":{version},')


def test_a_result_counts_once_though_an_older_tab_writes_its_own_statistics_back():
    page = lose(opened(opened_sample("v2-13c1d86"), "klondike-1/9"))
    score = page.score()
    older = Page(stored=LAST["stored"], legacy=LAST["legacy"], remembered=page.stored, seed=5)
    assert older.score(mode="klondike-1") == score


def test_the_note_of_what_was_merged_is_found_under_its_former_key():
    page = opened_sample("v2-13c1d86").choose(deck="bold", cloth="slate")
    page.legacy["settings"] = page.legacy["settings"].replace('"sound":true', '"sound":false')
    settings = page.reloaded().reloaded().view["settings"]
    assert (settings["deck"], settings["cloth"], settings["sound"]) == ("bold", "slate", False)


def test_fields_that_a_later_release_adds_to_results_and_totals_are_kept():
    stats = json.loads(SAMPLES["v3"]["stored"]["stats.vegas-1"])
    stats["results"]["faults"] = [{"early": [n, 1]} for n in range(200)]
    (totals,) = stats["folded"].values()
    totals["counts"]["faults.early"] = 7
    page, other = Page("vegas-1/1", {"stats.vegas-1": json.dumps(stats)}, now=LATER), Page(seed=7)
    other.load(lose(page).export())
    after = json.loads(other.stored["stats.vegas-1"])
    assert after["results"]["faults"] == [*stats["results"]["faults"][1:], None]
    assert [totals["counts"]["faults.early"] for totals in after["folded"].values()] == [7]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda stats: stats["results"]["won"].pop(),
        lambda stats: stats["results"].pop("deal"),
        lambda stats: stats["results"]["ms"].__setitem__(0, -1),
        lambda stats: stats["results"]["won"].__setitem__(0, 1),
        lambda stats: stats["won_deals"]["moves"].pop(),
        lambda stats: stats["won_deals"].update(deals="é"),
        lambda stats: stats["lines"].update({g: line[:-8] for g, line in stats["lines"].items()}),
    ],
)
def test_damaged_columns_and_packed_text_refuse_the_file(spoil):
    backup = json.loads(SAMPLES["v3"]["backup"])
    spoil(backup["stats"]["klondike-1"])
    assert "damaged" in Page().load(json.dumps(backup).encode())["error"]
