// This Web Worker follows Go's wasm_exec.js, and runs the picture reader once.
onmessage = async ({ data: { program, file, request } }) => {
  Object.assign(self, { file, request });
  try {
    const go = new Go();
    await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  } finally {
    postMessage(null); // the page hears this only if no answer came first
  }
};
