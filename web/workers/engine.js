// Runs the Python engine. Between requests it lets the engine think, a slice at a time.
import { failureOf } from "../engine/failure.js";
import { options } from "./options.js";
import { startPython } from "./python.js";

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: failureOf(error) });
}

// Pyodide lets some errors of its start fall outside the promise that it returns.
self.onunhandledrejection = ({ reason }) => fail(reason);

const started = startPython({
  mayRestore: options.mayRestore,
  onProgress: (progress) => postMessage({ progress }),
  onLoaded: () => postMessage({ isLoaded: true }),
});
let visible = true;
/** @type {number | null} */
let thinkIn = null;
let turn = 0;
// A channel lets waiting requests in between slices, with none of a timer's delay.
const { port1: wake, port2: woken } = new MessageChannel();

function scheduleThinking() {
  const scheduled = ++turn;
  if (thinkIn === null || !visible) return;
  if (thinkIn) setTimeout(() => wake.postMessage(scheduled), thinkIn);
  else wake.postMessage(scheduled);
}

/**
 * @param {string} request
 * @param {boolean} wasAsked
 */
async function serve(request, wasAsked) {
  const text = (await started)(request);
  const reply = JSON.parse(text);
  thinkIn = reply.thinkIn;
  if (wasAsked || Object.keys(reply).length > 1) postMessage({ reply, wasAsked });
  scheduleThinking();
}

woken.onmessage = ({ data }) => {
  if (data === turn) serve('{"op":"think"}', false).catch(fail);
};

self.onmessage = ({ data }) => {
  if ("request" in data) {
    serve(data.request, true).catch(fail);
  } else {
    visible = data.visible;
    scheduleThinking();
  }
};

started.then(() => postMessage({ isReady: true }), fail);
