// @ts-check
"use strict";

// The build writes these in. Content-Length is no guide where a host compresses.
const version = "{{version}}";
const packedBytes = Number("{{bytes}}");
const packedName = `futoshiki-${version}.bin`;

const cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const retry = /** @type {HTMLElement} */ (document.getElementById("retry"));

/** The packed game, as far as it has come. @type {BlobPart[]} */
const chunks = [];

/** @returns {Promise<Response>} the game, unpacked as it arrives */
async function download() {
  const response = await fetch(packedName).catch(() => {
    throw new Error("the server cannot be reached");
  });
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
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
  const cache = await caches.open(`futoshiki ${new URL(".", location.href)} ${version}`);
  if (!(await cache.match(packedName))) {
    await cache.put(packedName, new Response(packed));
  }
  await navigator.serviceWorker.register("worker.js");
}

async function play() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new Error("this browser is too old, or has WebAssembly switched off");
  }
  // @ts-ignore: wasm_exec.js defines Go
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(await download(), go.importObject).catch(() => {
    throw new Error("the download broke off, or is damaged");
  });
  // Over plain http there is no service worker, and the game works without.
  keepOffline().catch((error) => console.info("Futoshiki will not work offline:", error.message));
  await go.run(instance); // the game lifts the cover at its first frame
  throw new Error("it has stopped, perhaps for lack of WebGL 2");
}

retry.addEventListener("click", () => location.reload());
play().catch((error) => {
  cover.hidden = retry.hidden = false;
  bar.hidden = true;
  statusLine.textContent = `The game cannot run: ${error.message}.`;
});
