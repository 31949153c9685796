"""Stated chances against what was really won. This also runs inside Pyodide."""

from typing import NamedTuple

from e2e.bench.tables import heading, row

COLOURS = ("#1565c0", "#d84315", "#2e7d32", "#6a1b9a", "#616161")
LEFT, BOTTOM, SIDE = 56, 316, 300


class Band(NamedTuple):
    tenth: int
    games: int
    said: float
    won: float


def margin(share, count):
    """Returns half the width of a 95% confidence interval, by Wilson's formula."""
    z = 1.96
    return z * (share * (1 - share) * count + z * z / 4) ** 0.5 / (count + z * z)


def bands(games):
    """Returns the stated and the real share of wins, for each tenth of the range of chances.

    A game counts once in a band, when it first enters it. Proved results are left out.
    """
    entries = {}
    for number, game in enumerate(games):
        for chance in game.chances:
            if 0 < chance < 1:
                entries.setdefault(int(chance * 10), {}).setdefault(number, (chance, game.is_won))
    return [
        Band(tenth, len(each), *(sum(x) / len(each) for x in zip(*each.values(), strict=True)))
        for tenth, each in sorted(entries.items())
    ]


def report(series):
    heading("Stated chances", "mode", "band", "games", "said", "won", "difference")
    for name, each in series.items():
        for tenth, games, said, won in each:
            difference = f"{(won - said) * 100:+.1f} ± {margin(won, games) * 100:.1f}"
            band = f"{tenth * 10} to {tenth * 10 + 10}%"
            row(name, band, games, f"{said:.1%}", f"{won:.1%}", difference)


def _at(said, won):
    return round(LEFT + said * SIDE), round(BOTTOM - min(max(won, 0), 1) * SIDE)


def _line(*points, style):
    path = " ".join("{},{}".format(*_at(*point)) for point in points)
    return f'<polyline points="{path}" {style}/>'


def _text(x, y, words, style=""):
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'


def as_svg(series):
    marks = {
        name: [(said, won, margin(won, games)) for _, games, said, won in each]
        for name, each in series.items()
    }
    return chart(marks, "The stated chance", "Games won")


def chart(series, across, up):
    """Returns a chart in SVG. Each mark is two shares, and the margin of the second."""
    within_five = (0, 0), (0.05, 0), (1, 0.95), (1, 1), (0.95, 1), (0, 0.05)
    shapes = [_line(*within_five, style='fill="#dfeadf"')]
    for share in (0, 0.2, 0.4, 0.6, 0.8, 1):
        x, y = _at(share, share)
        shapes += [
            _line((share, 0), (share, 1), style='stroke="#ddd"'),
            _line((0, share), (1, share), style='stroke="#ddd"'),
            _text(x, BOTTOM + 16, f"{share:.0%}"),
            _text(LEFT - 18, y + 4, f"{share:.0%}"),
        ]
    for n, (name, each) in enumerate(series.items()):
        colour = COLOURS[n]
        shapes.append(_text(LEFT + 40, 38 + 18 * n, name, f'fill="{colour}"'))
        for said, won, spread in each:
            x, y = _at(said, won)
            ends = (said, won - spread), (said, won + spread)
            shapes.append(_line(*ends, style=f'stroke="{colour}"'))
            shapes.append(f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>')
    shapes.append(_text(LEFT + SIDE // 2, BOTTOM + 36, across))
    shapes.append(_text(SIDE // 2 - BOTTOM, 14, up, 'transform="rotate(-90)"'))
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 380 364" width="380" height="364" '
        'font-family="sans-serif" font-size="12" text-anchor="middle">'
        '<rect width="380" height="364" fill="#fff"/>'
    )
    return "\n".join([head, *shapes, "</svg>\n"])
