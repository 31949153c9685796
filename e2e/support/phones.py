"""Scripts that imitate what iOS and Android are documented to do. No phone has been tried."""

SAFARI_TAB = "Object.defineProperty(navigator, 'standalone', { value: false, configurable: true });"

IOS_APP = """{
    // The media query for an installed app stays false, as it may there.
    Object.defineProperty(navigator, "standalone", { value: true });
    window.shareSheet = { files: [], refusal: null, needsTheTapItself: false };
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files }) => {
        const { refusal, needsTheTapItself, files: saved } = shareSheet;
        if (needsTheTapItself && window.event?.type !== "click") {
            throw new DOMException("The tap is too old", "NotAllowedError");
        }
        shareSheet.wasOpened = true;
        if (refusal) throw new DOMException("Not shared", refusal);
        for (const file of files) saved.push({ name: file.name, text: await file.text() });
    };
    HTMLAnchorElement.prototype.click = () => console.error("A download leads nowhere here");
}"""

IOS_AUDIO = """{
    window.contexts = [];
    window.heard = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        get state() { return this.claimedState ?? super.state; }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
        start.apply(this, when);
        if (!this.context.claimedState) heard++;
    };
    // Those that there are never sound again, whatever they claim.
    window.interrupt = (claim) => contexts.forEach((context) => { context.claimedState = claim; });
}"""

ANDROID_APP = """{
    const match = matchMedia;
    window.matchMedia = (query) => match(query === "(display-mode: standalone)" ? "all" : query);
}"""


def launch(table, script):
    """Opens the installed app, whose history begins with its own page."""
    table.page.add_init_script(script)
    table.page.evaluate("(url) => void setTimeout(() => location.replace(url))", table.url)
    table.page.wait_for_url(table.url)
    assert table.page.evaluate("history.length") == 1
    return table.wait_for("engine-ready")


def wait_until_back_leaves(table):
    """Waits until Back would close the app: no dialog is open, and no history lies behind."""
    table.until("!document.querySelector('dialog') && !navigation.canGoBack", 10_000)
