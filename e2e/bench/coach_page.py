"""How long the page keeps a player waiting for a hint, and for a review."""

import time

from e2e.bench.players import clumsy_game
from e2e.bench.tables import heading, median, percentile, row

DEALS = (1_000_001, 1_000_002)
HINTS_A_GAME = 20

TIME_HINT = """() => new Promise((done) => {
    const began = performance.now();
    const answers = new MutationObserver(() => {
        if (document.querySelector(".message").textContent === "Thinking…") return;
        answers.disconnect();
        done(performance.now() - began);
    });
    answers.observe(document.querySelector(".status [role=log]"), { childList: true });
    dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
})"""
TIME_REVIEW = """async () => {
    const began = performance.now();
    const until = async (isTrue) => {
        while (!isTrue()) await new Promise((again) => setTimeout(again, 25));
        return (performance.now() - began) / 1000;
    };
    const items = [...document.querySelectorAll("dialog button")];
    items.find((item) => item.innerText.startsWith("Review")).click();
    const summary = document.querySelector(".summary");
    const first = await until(() => /^(?!Looking)./.test(summary.textContent));
    return [first, await until(() => document.querySelector(".review progress.done"))];
}"""


def waits(lab):
    columns = ("hints", "after a second’s pause: median / 95th percentile / worst")
    heading("Waiting for the coach", "mode", *columns, "a review’s first finding", "its end")
    table = lab.device()
    for mode in lab.modes:
        games = [clumsy_game(mode, number) for number in DEALS]
        hints = [wait for game in games for wait in _hint_waits(table, game)]
        reviews = [_review_waits(table, game) for game in games]
        figures = (median(hints), percentile(hints, 0.95), max(hints))
        row(
            mode.name,
            len(hints),
            " / ".join(f"{figure:.0f}" for figure in figures) + " ms",
            *(", ".join(f"{s:.1f}" for s in stage) + " s" for stage in zip(*reviews, strict=True)),
        )


def _hint_waits(table, game):
    """Yields the wait for hints all through a game, for a player who does not follow them."""
    mode, positions = game.mode.name, game.positions()
    table.open(mode, game.deal.number)
    for count, move in enumerate(game.moves[:-1]):
        if not count % max(1, len(game.moves) // HINTS_A_GAME):
            time.sleep(1)
            yield table.page.evaluate(TIME_HINT)
        table.make_move(mode, positions[count], str(move), "touch")
        table.expect_moves(count + 1)


def _review_waits(table, game):
    table.open(game.mode.name, game.deal.number, map(str, game.moves[:-1]))
    table.tool("Coach").click()
    return table.page.evaluate(TIME_REVIEW)
