"""Deals as Solvitaire, lonelybot, KSolve and MinimalKlondike write them."""

import json

import pytest

from solitaire import Game, InputError
from solitaire.cli.batch import Batch
from solitaire.formats.passages import Caption, passages
from tests.cli.in_process import answers, run
from tests.support.command import GOOD

RECORD = {
    "mode": "klondike-3",
    "tableau": ["6H", "8C 5D", "6C AD QD", "TC 7C 5S 4D", "8H 9S 5H 3C KC",
                "9H 8S 3H 4H QS TH", "AS 7H 2S AC 6D QH 7D"],
    "stock": "2D AH 2C 7S KD JC KS JS JH KH TD 9D 5C 4C 8D 9C JD 3D TS 3S 6S QC 2H 4S",
    "moves": "",
}  # fmt: skip
SOLVITAIRE = """{"tableau piles": [
["6H"],
["8c","5D"],
["6c","Ad","QD"],
["10c","7c","5s","4D"],
["8h","9s","5h","3c","KC"],
["9h","8s","3h","4h","Qs","10H"],
["As","7h","2s","Ac","6d","Qh","7D"]
],"stock": ["4S","2H","QC","6S","3S","10S","3D","JD","9C","8D","4C","5C","9D","10D","KH","JH","JS",
"KS","JC","KD","7S","2C","AH","2D"],
"foundation": [[],[],[],[]]}
"""
TALON = f"""# A comment.
Talon: {RECORD["stock"]}
6H
<8C> 5D
<6C> <AD> QD
<TC> <7C> <5S> 4D
<8H> <9S> <5H> <3C> KC
<9H> <8S> <3H> <4H> <QS> TH
<AS> <7H> <2S> <AC> <6D> <QH> 7D
"""
REVERSED = """nolaT: d2 ha c2 s7 dk cj sk sj hj hk dt d9 c5 c4 d8 c9 dj d3 st s3 s6 cq h2 s4
h6
d5 c8
dq da c6
d4 s5 c7 ct
ck c3 h5 s9 h8
ht sq h4 h3 s8 h9
d7 hq d6 ca s2 h7 sa
"""
DIGITS = (
    "063081061101083093014" "052012071094084073" "122054053033024" "042031043011" "131124062"
    "103123" "072" "022013021074132111134114113133102092051041082091112032104034064121023044\n"
)  # fmt: skip
FORMS = {"solvitaire": SOLVITAIRE, "talon": TALON, "reversed": REVERSED, "digits": DIGITS}


def read(text, mode="klondike-3"):
    """Returns each deal's record, or its error."""
    batch = Batch("-", mode, True, lambda game: (game.to_record(), ""))
    entries = [each for each in passages(text.splitlines(True)) if not isinstance(each, Caption)]
    found = [batch.answer(entry).facts for entry in entries]
    return [{k: facts[k] for k in RECORD} if "mode" in facts else facts["error"] for facts in found]


@pytest.mark.parametrize(
    "text",
    [
        *FORMS.values(),
        SOLVITAIRE.upper().replace("TABLEAU PILES", "Tableau_Piles"),
        SOLVITAIRE.lower().replace('"foundation"', '"waste": [], "foundations"'),
        TALON.lower().replace("t", "10").replace("10alon", "TALON "),
        TALON.replace("\n", "  # why\n\n  ").replace(" <", "\t<"),
        TALON.replace("\n<", "\n: <").replace("> <", "><").rstrip(),
        REVERSED.replace("nolaT", "naloT"),
        TALON.replace("\n", "\n- "),
        "".join(f"{n}. " * (n > 0) + line for n, line in enumerate(TALON.splitlines(True), -1)),
        "> " + SOLVITAIRE.replace("\n", "\n> "),
        "Deal of the week\n```\n" + TALON.replace("\n", "\n> ") + "\n```\nEnjoy!",
        SOLVITAIRE.replace('"A', '"1').replace('"J', '"11').replace('"Q', '"12'),
        f'-deck "{DIGITS.strip()}"',
        " ".join(DIGITS[n : n + 3] for n in range(0, 156, 3)),
    ],
    ids=lambda text: text[:20],
)
def test_every_form_gives_the_same_deal(text):
    assert read(text) == [RECORD]


@pytest.mark.parametrize("command", ["show", "solve", "advise"])
def test_a_file_may_mix_the_forms_with_records_in_any_encoding(command):
    text = "".join(FORMS.values()) + json.dumps(RECORD)
    given = text.replace("\n", "\r\n").encode("utf-16")
    status, found = answers(command, "--mode", "Klondike-3", given=given)
    assert (status, len(found)) == (0, 5)
    assert all(answer | {"ms": 0} == found[-1] | {"ms": 0} for answer in found)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("mode", [None, "crescent-3"])
def test_without_a_fitting_mode_the_error_asks_for_one_and_names_no_key(form, mode):
    (error,) = read(FORMS[form], mode)
    assert error.endswith("use --mode klondike-1 or klondike-3 or vegas-1 or vegas-3")
    assert '"' not in error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DIGITS[1:], "156 of them, and this has 155"),
        ("145" + DIGITS[3:], 'card 1, "145", is not a rank'),
        ("064" + DIGITS[3:], "6S is doubled"),
        (TALON.replace("6H\n", ""), "needs 7 columns after it, and has 6"),
        (TALON.replace("<8C> 5D", "5D <8C>"), "t2 has a face-down card on top"),
        (TALON.replace(" 4S", ""), "stock has 23 cards"),
        ("Game: 37547\n", "only KSolve can deal"),
        (SOLVITAIRE.replace('"8c","5D"', '"5D","8c"'), "t2 has a face-down card on top"),
        (SOLVITAIRE.replace("[[],", '[["AH"],'), '"foundation" is not empty'),
        (SOLVITAIRE.replace('["6H"]', "6"), "must be a list of cards"),
        (SOLVITAIRE.replace('"stock"', '"deck"'), '"stock" must be a list of cards'),
        (TALON.replace("<AD>", "<AX>"), 'line 5: "AX" is not a card'),
        (TALON.replace("<AD>", "<8c>"), 'line 5: "8c" is doubled, since line 4'),
        (TALON.replace("<AD> ", ""), "line 5: t3 has 2 cards instead of 3"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_deal_names_the_cause_and_spoils_no_other(text, cause):
    for following in (TALON, DIGITS, SOLVITAIRE):
        error, good = read(text + following)
        assert cause in error
        assert good == RECORD


def test_the_command_says_how_it_read_the_suits_of_digits():
    said = run("show", "--mode", "klondike-3", given=DIGITS.encode()).stderr.decode()
    assert "1 to 4 for clubs, diamonds, hearts and spades" in said


def test_a_broken_record_does_not_swallow_the_talon_after_it():
    assert read(f"{GOOD[:-1]}\n{TALON}")[1:] == [RECORD]


def test_the_library_reads_their_json_once_it_is_given_a_mode():
    data = json.loads(SOLVITAIRE)
    assert Game.from_record(data | {"mode": "klondike-3"}).to_record() == RECORD
    with pytest.raises(InputError, match="does not say its mode"):
        Game.from_record(data)


@pytest.mark.parametrize("form", FORMS)
def test_a_klondike_deal_can_be_played_for_points(form):
    record = json.dumps(RECORD | {"mode": "vegas-3"})
    assert answers("show", "--mode", "vegas-3", given=FORMS[form]) == answers("show", given=record)
