"""Keeps one engine worker running for many page loads, since its start is most of a load's cost.

It is the worker that ships, with the Python that ships. Each load gets a new `Engine` in it, which
knows only what that page has stored. A broadcast channel carries the messages. The page is never
told that the worker has loaded its files, so it does not go on to check its cache and its version.
"""

import re

FILE = "assets/warm-engine.js"
MAKES_THE_ENGINE = re.compile(r'[\w$]+\.pyimport\("solitaire\.api"\)\.Engine\(\)\.handle')

_IN_THE_WORKER = """
const warm = { channel: new BroadcastChannel("warm engine"), report: postMessage.bind(self) };
warm.serve = (makeEngine) => {
    let page, handle;
    const tell = (message) => warm.channel.postMessage({ ...message, page });
    self.postMessage = (message) => message.isReady ? warm.report(message) : tell(message);
    warm.channel.onmessage = ({ data }) => {
        if (data.isNew) {
            [page, handle] = [data.page, undefined];
            tell({ isReady: true });
        } else if (data.page === page) {
            self.onmessage({ data });
        }
    };
    // The worker may still want to think about the last page's game.
    const isStale = (request) => !handle && request === '{"op":"think"}';
    return (request) => isStale(request) ? '{"thinkIn":null}' : (handle ??= makeEngine())(request);
};
"""
CONNECT = """window.Worker = class {
    #channel = new BroadcastChannel("warm engine");
    #page = crypto.randomUUID();
    constructor() {
        this.#channel.onmessage = (event) =>
            event.data.page === this.#page && this.onmessage?.(event);
        this.#channel.postMessage({ isNew: true, page: this.#page });
    }
    postMessage(message) { this.#channel.postMessage({ ...message, page: this.#page }); }
    terminate() { this.#channel.onmessage = null; }
}"""
"""The script that makes a page use the warm engine instead of starting a worker."""
START = f"""() => new Promise((done, fail) => {{
    const name = JSON.stringify({{ mayRestore: true, device: {{}} }});
    window.engine = new Worker("{FILE}", {{ type: "module", name }});
    engine.onmessage = ({{ data }}) => data.failure ? fail(data.failure) : data.isReady && done();
    engine.onerror = fail;
}})"""
"""The script that starts the warm engine, in a tab that stays open."""
REST = """void new BroadcastChannel("warm engine").postMessage({ isNew: true })"""
"""The script that makes it drop the last page's engine, and so stop thinking."""


def add_to(site):
    """Writes the warm engine's script beside the worker's own."""
    (own,) = site.glob("assets/engine-*.js")
    script, count = MAKES_THE_ENGINE.subn(r"warm.serve(() => \g<0>)", own.read_text("utf-8"))
    assert count == 1, "the worker no longer makes its engine as this module expects"
    (site / FILE).write_text(_IN_THE_WORKER + script, "utf-8")
    return site
