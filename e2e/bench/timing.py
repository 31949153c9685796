"""Times visits and moves. Pages take turns, so that a noisy machine is as unkind to each."""

import time

from e2e.bench.tables import median

GAMES = {"klondike-1": 5, "crescent-5": 6}
ROUNDS = 11
ON_SCREEN = "first-contentful-paint"
"""The mark of the first frame with a canvas. On a return visit the cards are in it."""

TIME_MOVES = """() => {
    const now = () => performance.timeOrigin + performance.now();
    window.times = { released: [], shown: [], confirmed: [] };
    addEventListener("pointerup", () => times.released.push(now()), true);
    addEventListener("pointerup", () => times.shown.push(now()));
    const counters = [...document.querySelectorAll(".counter")];
    const moves = counters.find((counter) => counter.textContent.startsWith("Moves"));
    new MutationObserver(() => times.confirmed.push(now()))
        .observe(moves.querySelector("b"), { childList: true });
}"""
TIME_ANSWERS = """() => {
    const post = postMessage;
    self.answered = [];
    self.postMessage = (message) => {
        post(message);
        if (message.wasAsked) answered.push(performance.timeOrigin + performance.now());
    };
}"""
# Polling would slow the start, and a long one most.
AWAIT_MARK = """(name) => new Promise((done) => {
    const check = (marks) => marks.getEntriesByName(name).length && done();
    new PerformanceObserver(check).observe({ type: "mark", buffered: true });
})"""
READ_MARKS = """["mark", "paint"].flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => [entry.name, entry.startTime])"""


def visit(table, last_mark="engine-ready"):
    """Opens the page, and returns when each of its marks was made, in milliseconds."""
    table.page.goto(table.url, wait_until="commit")
    table.page.evaluate(AWAIT_MARK, last_mark)
    time.sleep(0.2)
    return dict(table.page.evaluate(READ_MARKS))


def medians(runs):
    return {name: median([run[name] for run in runs if name in run]) for name in runs[0]}


def visits(tables, cpu_time=lambda: 0):
    """Revisits each page, and returns the median of each of its marks and of its CPU time."""
    runs = {name: [] for name in tables}
    for _ in range(ROUNDS):
        for name, table in tables.items():
            time.sleep(1)  # Clearing one page away must not slow the next.
            before = cpu_time()
            marks = visit(table, "table-painted" if name == "bare" else "engine-ready")
            runs[name].append(marks | {"cpu": (cpu_time() - before) * 1000})
            table.page.goto("about:blank")
    return {name: medians(marks) for name, marks in runs.items()}


def time_moves(tables, mode, position, moves):
    """Returns the milliseconds from each release to each stage of its move, for each table."""
    for table in tables:
        table.page.workers[-1].evaluate(TIME_ANSWERS)
        table.page.evaluate(TIME_MOVES)
    for count, move in enumerate(moves, 1):
        for table in tables:
            after = table.make_move(mode, position, move, "touch")
            table.until(f"times.confirmed.length === {count}")
        position = after
    return [_stages(table) for table in tables]


def _stages(table):
    times = table.page.evaluate("times") | {"answered": table.page.workers[-1].evaluate("answered")}
    return {
        stage: [end - start for start, end in zip(times["released"], times[stage], strict=True)]
        for stage in ("shown", "answered", "confirmed")
    }
