"""A script that holds back the page's requests."""

# Requests to the engine wait for `window.wakeEngine()`, as they would for a slow start.
SLOW_ENGINE = """{
    const post = Worker.prototype.postMessage;
    const awake = new Promise((wake) => { window.wakeEngine = wake; });
    Worker.prototype.postMessage = function (message) {
        awake.then(() => post.call(this, message));
    };
}"""
