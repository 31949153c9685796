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
  response.clone().body?.pipeTo(counter).catch(abandonStart);
}

/** @type {(error: unknown) => void} */
let abandonStart;

/**
 * Pyodide only logs a failed download and then waits for ever, so every fetch goes through here.
 * @param {RequestInfo | URL} url
 */
async function download(url) {
  try {
    const response = await plainFetch(url);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    if (self.name === "downloading") reportProgress(response);
    return response;
  } catch (error) {
    abandonStart(error);
    throw error;
  }
}
const plainFetch = self.fetch.bind(self);

/** Compiles the WebAssembly while Pyodide's JavaScript is still loading, not after it. */
function compileEarly() {
  const url = urlOf(`${runtimeFolder}pyodide.asm.wasm`);
  // A host that does not know WebAssembly would make the browser refuse to compile it.
  const headers = { "Content-Type": "application/wasm" };
  const compiled = download(url).then(({ body }) =>
    WebAssembly.compileStreaming(new Response(body, { headers })),
  );
  compiled.catch((error) => abandonStart(error));
  self.fetch = async (wanted) => (String(wanted) === url ? new Response() : download(wanted));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

/** @returns {Promise<(request: string) => string>} */
async function startPython() {
  compileEarly();
  const [wheel, python] = await Promise.all([
    download(urlOf(wheelFile)).then((response) => response.arrayBuffer()),
    loadPyodide({
      indexURL: urlOf(runtimeFolder),
      stdLibURL: urlOf(libraryFile),
      lockFileContents: JSON.parse(lockFile),
    }),
  ]);
  python.FS.writeFile("/engine.whl", new Uint8Array(wheel));
  python.pyimport("sys").path.append("/engine.whl");
  const engine = python.pyimport("solitaire.api").Engine();
  // What is loaded by now stays for good, and need never be searched for garbage.
  const gc = python.pyimport("gc");
  gc.freeze();
  gc.enable();
  return engine.handle;
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

/** @type {ReturnType<typeof startPython>} */
const started = new Promise((resolve, reject) => {
  abandonStart = reject;
  startPython().then(resolve, reject);
});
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

// The first request reports a failed start, by when the page is sure to be listening.
started.catch(() => {});
