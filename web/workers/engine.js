// Runs the Python engine. Between requests it lets the engine think, a slice at a time.
import { downloadSize, libraryFile, lockFile, runtimeFolder, wheelFile } from "built:engine";
import { loadPyodide } from "pyodide";

/** @param {string} name */
const urlOf = (name) => new URL(name, import.meta.url).href;

let received = 0;

/** @param {Response} response */
function reportProgress(response) {
  const counter = new WritableStream({
    write(chunk) {
      received += chunk.length;
      postMessage({ progress: Math.min(1, received / downloadSize) });
    },
  });
  response.clone().body?.pipeTo(counter).catch(fail);
}

/** Pyodide only logs a failed download and then waits for ever, so its fetches go through here. */
function watchDownloads() {
  const plainFetch = self.fetch.bind(self);
  self.fetch = async (input, options) => {
    try {
      const response = await plainFetch(input, options);
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      if (self.name === "downloading") reportProgress(response);
      // A host that does not know WebAssembly would make the browser refuse to compile it.
      const headers = { "Content-Type": "application/wasm" };
      const isMislabelled =
        response.url.endsWith(".wasm") &&
        response.headers.get("Content-Type") !== headers["Content-Type"];
      return isMislabelled ? new Response(response.body, { headers }) : response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

/** @returns {Promise<(request: string) => string>} */
async function startPython() {
  watchDownloads();
  const [wheel, python] = await Promise.all([
    fetch(urlOf(wheelFile)).then((response) => response.arrayBuffer()),
    loadPyodide({
      indexURL: urlOf(runtimeFolder),
      stdLibURL: urlOf(libraryFile),
      lockFileContents: JSON.parse(lockFile),
    }),
  ]);
  python.FS.writeFile("/engine.whl", new Uint8Array(wheel));
  python.pyimport("sys").path.append("/engine.whl");
  return python.pyimport("solitaire.api").Engine().handle;
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

const started = startPython();
let visible = true;
/** @type {number | null} */
let thinkIn = null;
let turn = 0;
// A channel lets waiting requests in between slices, with none of a timer's delay.
const { port1: wake, port2: woken } = new MessageChannel();

function planThinking() {
  const planned = ++turn;
  if (thinkIn === null || !visible) return;
  if (thinkIn) setTimeout(() => wake.postMessage(planned), thinkIn);
  else wake.postMessage(planned);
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
  planThinking();
}

woken.onmessage = ({ data }) => {
  if (data === turn) serve('{"op":"think"}', false).catch(fail);
};

self.onmessage = ({ data }) => {
  if ("request" in data) {
    serve(data.request, true).catch(fail);
  } else {
    visible = data.visible;
    planThinking();
  }
};

started.catch(fail);
