"""What the page knows before Python is up: modes, layouts, help and settings."""

from solitaire.api.cards import CardViews
from solitaire.api.coach_facts import coach_facts
from solitaire.api.layouts import layout_view, sketch_layout
from solitaire.api.protocol import static
from solitaire.api.routes import LEAVING_OPS, TABLE_OPS
from solitaire.core.cards import DECK
from solitaire.core.mode import Mode
from solitaire.core.position import Position
from solitaire.core.rules import Rules
from solitaire.core.setting import Setting
from solitaire.core.table import CARD_HEIGHT, SIGN_HEIGHT, PileInfo
from solitaire.core.teaching import Diagram
from solitaire.formats.jsondata import MAX_SIZE
from solitaire.formats.layouts import MAX_LAYOUT, layout_text
from solitaire.games import all_modes, find_mode, modes_of
from solitaire.player.settings import DEALS, DEFAULTS, SECTIONS


def static_data() -> static.StaticData:
    modes = all_modes().values()
    games = dict.fromkeys(mode.game for mode in modes)
    return {
        "cardHeight": CARD_HEIGHT,
        "signHeight": SIGN_HEIGHT,
        "cardNames": {str(card): card.label for card in DECK},
        "modes": [_mode(mode) for mode in modes],
        "help": {game: _help(modes_of(game)[0]) for game in games},
        "settings": [
            {"title": title, "items": [_setting(setting) for setting in section]}
            for title, section in SECTIONS.items()
        ],
        "deals": _setting(DEALS),
        "defaults": DEFAULTS,
        "largestFile": MAX_SIZE,
        "longestLayout": MAX_LAYOUT,
        "tableRequests": TABLE_OPS,
        "leavingRequests": LEAVING_OPS,
    }


def _mode(mode: Mode) -> static.Mode:
    rules, table = mode.rules, mode.table
    fresh = rules.set_up(rules.deal(1))
    return {
        "name": mode.name,
        "game": mode.game,
        "gameLabel": mode.game_label,
        "variant": mode.variant,
        "hasDailyDeals": bool(mode.listed("daily")),
        "hasPublicNumbers": rules.has_public_numbers,
        "coach": coach_facts(mode),
        "layoutExample": layout_text(mode, fresh),
        "piles": [_pile(rules, fresh, pile) for pile in table.piles],
        "actions": [
            {"move": str(move), "label": label, "key": key, "icon": icon}
            for move, label, key, icon in table.actions
        ],
        "layouts": [layout_view(layout) for layout in table.layouts],
    }


def _pile(rules: Rules, fresh: Position, pile: PileInfo) -> static.PileInfo:
    view: static.PileInfo = {
        "name": pile.name,
        "label": pile.label,
        "role": rules.roles[pile.name],
        "mark": pile.mark,
        "badge": pile.badge,
        "direction": pile.direction,
        "shown": pile.shown,
        "counted": pile.counted,
        "shaded": pile.shaded,
        "closes": pile.closes,
        "sealed": pile.sealed,
        "batch": pile.batch,
        "tap": str(pile.tap or ""),
        "deliberate": pile.deliberate,
    }
    if pile.tap and fresh.face_up(pile.name):
        view["showsTop"] = True
    if over := rules.covers.get(pile.name):
        view["under"] = list(over)
    return view


def _help(mode: Mode) -> static.Help:
    text, course = mode.help, mode.help.course
    fresh = mode.rules.set_up(mode.rules.deal(1))
    return {
        "goal": text.goal,
        "appeal": text.appeal,
        "picture": CardViews(mode, fresh).piles(fresh),
        "course": {
            "lessons": len(course.lessons),
            "mode": course.mode,
            "firstDeal": find_mode(course.mode).listed("first")[0],
        }
        if course
        else None,
        "rules": [
            _diagram(mode, part) if isinstance(part, Diagram) else part for part in text.rules
        ],
        "controls": list(text.controls),
        "principles": _principles(mode.game),
        "tips": list(text.tips),
        "questions": list(text.questions),
    }


def _principles(game: str) -> list[static.Principle]:
    """Returns the principles of all a game's modes, each of them once."""
    found: dict[str, static.Principle] = {}
    for mode in modes_of(game):
        for name, title, teaching, diagram, _ in mode.explainer.principles:
            shown = _diagram(mode, diagram)
            found.setdefault(
                name, {"id": name, "name": title, "teaching": teaching, "diagram": shown}
            )
    return list(found.values())


def _diagram(mode: Mode, diagram: Diagram) -> static.Diagram:
    rules, sketch = mode.rules, diagram.sketch
    position = sketch.position(rules)
    cards = CardViews(mode, position)
    move = rules.legal_move(position, diagram.move)
    line = [position, rules.apply(position, move)] if move.action else [position]
    return {
        "layout": sketch_layout(mode, sketch, line),
        "stages": [[p for p in cards.piles(stage) if p["name"] in sketch.piles] for stage in line],
        "move": None if move.action else cards.pointer(position, move),
        "caption": diagram.caption,
    }


def _setting(setting: Setting) -> static.Setting:
    name, label, _, choices, note, game = setting
    return {"name": name, "label": label, "choices": list(choices), "note": note, "game": game}
