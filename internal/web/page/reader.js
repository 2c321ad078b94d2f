// This Web Worker runs the picture reader once. The build puts Go's runtime here.
{{wasm_exec.js}}

onmessage = async ({ data: { program, file, request } }) => {
  Object.assign(self, { file, request });
  try {
    const go = new Go();
    await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  } finally {
    postMessage(null); // the page hears this only if no answer came first
  }
};
