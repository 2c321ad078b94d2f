// @ts-check
"use strict";

// The build writes the size in: Content-Length is no guide where a server compresses.
const wasmBytes = Number(document.currentScript?.dataset.wasmBytes);
const cover = /** @type {HTMLElement} */ (document.getElementById("loading"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @returns {Promise<Response>} the game, moving the bar as it is read */
async function download() {
  const response = await fetch("futoshiki.wasm");
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      bar.value = received / wasmBytes;
      stream.enqueue(chunk);
    },
  });
  // Not every static host knows the type.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {Promise<void>} */
async function play() {
  // @ts-ignore: wasm_exec.js defines Go
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
  addEventListener("futoshikiready", () => { cover.hidden = true; });
  await go.run(instance);
  throw new Error("it has stopped, perhaps for lack of WebGL 2");
}

play().catch((error) => {
  cover.hidden = false;
  bar.hidden = true;
  statusLine.textContent = `The game cannot run: ${error.message}.`;
});
