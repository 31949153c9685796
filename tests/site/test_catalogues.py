"""What the build holds against messages and their translations."""

import json

import pytest

from solitaire.core.messages import InputError
from solitaire.site import BuildError, builder
from solitaire.site.phrases import phrases


def test_a_complete_language_may_have_no_gap_and_any_other_no_error(tmp_path, monkeypatch, capfd):
    whole = {name: phrase.english for name, phrase in builder.all_phrases().items()}
    del whole["button.undo"]
    faulty = whole | {
        "button.gone": "Weg",
        "deal.number": "Spiel {Nummer}",
        "reason.makes_place": "Das befreit <dativ>{card}</dativ>.",
        "reason.uncovers_place": "Das deckt eine Karte auf.",
        "deal.to_beat": "{n, plural, other {# Züge}}",
        "deal.own": "Eigenes {",
    }
    written = {
        "de": faulty,
        "it": {"button.gone": "Via"},
        "nl": {"deal.number": "Spel {nummer}"},
        "sv": {"Undo": "Ångra"},
    }
    for language, messages in written.items():
        (tmp_path / f"{language}.json").write_text(json.dumps(messages), "utf-8-sig")
    script = tmp_path / "page.js"
    script.write_text('// t("in.comment")\nt("no.such"); t(name); t("deal.daily", { n });')
    files = {f"web/locales/{path.name}": path for path in tmp_path.glob("*.json")}
    sources = builder.web_files() | {str(script): script}
    del sources["ui/dialogs/pause.js"]
    monkeypatch.setattr(builder, "catalogue_files", lambda: files)
    monkeypatch.setattr(builder, "web_files", lambda: sources)

    with pytest.raises(BuildError):
        builder.catalogues(["de"])
    told = capfd.readouterr().err
    for fault in (
        "de.json: button.undo is missing",
        "de.json: button.gone is unused",
        "de.json: deal.number has a placeholder {Nummer}",
        "de.json: reason.makes_place asks for a form <dativ>",
        "de.json: reason.uncovers_place leaves out {card}",
        'de.json: deal.to_beat has no plural for "one"',
        "de.json: deal.own is not an ICU message",
        "nl.json: deal.number has a placeholder {nummer}",
        'sv.json: its keys must be ids such as "button.undo", not phrases such as "Undo"',
        "page.js: no.such is missing",
        "page.js: an id that is no literal",
        "page.js: deal.daily needs {day}",
        "en.json: pause.title is unused",
    ):
        assert fault in told
    assert "it.json" not in told
    assert "in.comment" not in told


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('Message("a.b", f"{n} cards")', "must be literals"),
        ('Message("a.b", "{n} cards", count=2)', "not those that its English names"),
        ('Message("a.b", "One"); Message("a.b", "Two")', "two different messages"),
    ],
)
def test_a_message_that_could_not_be_translated_is_refused(tmp_path, source, cause):
    (tmp_path / "words.py").write_text(source)
    with pytest.raises(InputError, match=cause):
        phrases({"words.py": tmp_path / "words.py"}, builder.WEB / "locales" / "en.json")
