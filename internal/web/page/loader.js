// @ts-check
"use strict";

// The page defines say, showLanguage, languages, browserLanguage and languageKey.

// The build writes these in. Content-Length is no guide where a host compresses.
const version = "{{version}}";
const packedBytes = Number("{{bytes}}");
const packedName = `futoshiki-${version}.bin`;
/** @type {Record<string, { file: string, integrity: string }>} */
const optionalFiles = JSON.parse(`{{optional}}`);
const siteAddress = new URL(".", location.href);
// A replay in the frame of another page stores and registers nothing. The game reads this too.
var embedded = /&(amp;)?embed\b/i.test(location.hash);

const cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const retry = /** @type {HTMLElement} */ (document.getElementById("retry"));

/** The packed game, as far as it has come. @type {BlobPart[]} */
const chunks = [];

/** @returns {Promise<Response>} the game, unpacked as it arrives */
async function download() {
  const response = await fetch(packedName).catch(() => {
    throw new Error(say("The game cannot be fetched, because the server cannot be reached."));
  });
  if (!response.ok || !response.body) {
    throw new Error(say("The game cannot be fetched, because the server answered {status}.", { status: response.status }));
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      chunks.push(chunk);
      received += chunk.length;
      bar.value = received / packedBytes;
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** Hands the download to the service worker's cache, so that a first visit fetches it only once. */
async function keepOffline() {
  const packed = new Blob(chunks.splice(0));
  const cache = await caches.open(`futoshiki ${siteAddress} ${version}`);
  if (!(await cache.match(packedName))) {
    await cache.put(packedName, new Response(packed));
  }
  await navigator.serviceWorker.register("worker.js");
}

// The game calls the functions from here to lastBookmark.

function languageNames() {
  return JSON.stringify(languages);
}

/** Shows the page in the game's language. One that the player chose is kept for the next visit's cover. @param {string} tag */
function keepLanguage(tag) {
  showLanguage(tag);
  try {
    if (!embedded) {
      tag === browserLanguage ? localStorage.removeItem(languageKey) : localStorage.setItem(languageKey, tag);
    }
  } catch {
    // Where storage is blocked, the cover follows the browser.
  }
}

/** @param {string} name */
function isOptional(name) {
  return name in optionalFiles;
}

/** Unpacks an optional file, from the cache if it is there. The service worker keeps that cache current. @param {string} name */
async function fetchOptional(name) {
  const { file, integrity } = optionalFiles[name];
  const cache = embedded ? undefined : await globalThis.caches?.open(`futoshiki-optional ${siteAddress}`).catch(() => undefined);
  let response = await cache?.match(file);
  if (!response) {
    response = await fetch(file, { integrity });
    await cache?.put(file, response.clone()).catch(() => {}); // with no room, it is fetched again next time
  }
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Reads a picture in a worker of its own, which gives back all its memory when it ends.
 * @param {ArrayBuffer} program @param {Uint8Array} file @param {string} request @param {AbortSignal} signal
 */
async function runReader(program, file, request, signal) {
  if (signal.aborted) {
    throw new Error("cancelled");
  }
  const worker = new Worker(`reader.js?${version}`);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("the reader stopped")));
    worker.onerror = signal.onabort = reject;
    worker.postMessage({ program, file, request }, [program, file.buffer]);
  }).finally(() => worker.terminate());
}

/** @param {string} name @param {Uint8Array} data */
function saveFile(name, data) {
  const type = { pdf: "application/pdf", png: "image/png", json: "application/json" }[name.split(".").pop() ?? ""];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: type ?? "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari asks the player before it reads the file
}

const bookmarkKey = `futoshiki bookmark ${siteAddress}`;

/** @param {string} bookmark */
function keepBookmark(bookmark) {
  try {
    if (!embedded) {
      sessionStorage.setItem(bookmarkKey, bookmark);
    }
  } catch {
    // Where storage is blocked, a reload starts afresh.
  }
}

function lastBookmark() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    return (visit.type !== "navigate" && sessionStorage.getItem(bookmarkKey)) || "";
  } catch {
    return "";
  }
}

/** The rule of the host's content-security policy that has kept the game from starting, if any. */
let forbiddingRule = "";
addEventListener("securitypolicyviolation", (event) => {
  if (event.disposition === "enforce" && event.blockedURI.endsWith(packedName)) {
    forbiddingRule = "connect-src 'self'";
  }
});

function checkWebAssembly() {
  if (!globalThis.WebAssembly) {
    throw new Error(say("The game needs WebAssembly, which is switched off in this browser."));
  }
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)); // the empty program
  } catch (error) {
    forbiddingRule = "script-src 'wasm-unsafe-eval'";
    throw error;
  }
}

/** Runs the game, which lifts the cover at its first frame. @returns {Promise<string>} what it wrote before it stopped */
async function run(go, instance) {
  let written = "";
  // @ts-ignore: wasm_exec.js defines fs
  const { fs } = globalThis, { writeSync } = fs;
  fs.writeSync = (file, bytes) => {
    written += new TextDecoder().decode(bytes);
    return writeSync(file, bytes);
  };
  await go.run(instance).catch((error) => (written += error));
  return written;
}

async function play() {
  checkWebAssembly();
  // @ts-ignore: wasm_exec.js defines Go
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(await download(), go.importObject).catch((error) => {
    throw new Error(error instanceof RangeError
      ? say("The game cannot start, because the browser has too little memory for it.")
      : say("The game cannot start, because its download broke off, or is damaged."));
  });
  // Over plain http there is no service worker, and the game works without.
  if (!embedded) {
    keepOffline().catch((error) => console.info("Futoshiki will not work offline:", error.message));
  }
  const written = await run(go, instance);
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error(say("The game needs WebGL 2, which this browser lacks or has switched off."));
  }
  throw new Error(say("The game has stopped, through a fault of its own: {fault}", { fault: written.trim().split("\n")[0] }));
}

/** @param {Error} error */
async function explain(error) {
  await new Promise((later) => setTimeout(later, 50)); // a browser tells of a policy only after the failure
  cover.hidden = retry.hidden = false;
  bar.hidden = true;
  statusLine.textContent = forbiddingRule
    ? say("This site’s content-security policy forbids the game. Its owner must allow {rule}.", { rule: forbiddingRule })
    : error.message;
}

retry.addEventListener("click", () => location.reload());
// @ts-ignore: the page defines tooOld
if (!tooOld) {
  play().catch(explain);
}
