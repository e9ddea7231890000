// Loading Pyodide from the parts in the current folder.

import { part } from "./parts.mjs";

/** `replaced` stands in for functions that the WebAssembly module imports. */
export async function loadPython(options, replaced = {}) {
  // Taken for Node, Pyodide would reach for real files, sockets and processes. A bare shell has none.
  delete globalThis.process;
  const disguise = { read() {}, load() {}, readbuffer: (name) => Deno.readFileSync(name), WorkerGlobalScope: class {} };
  Object.assign(globalThis, disguise);
  const [{ loadPyodide }, { default: create }] = await Promise.all([part("pyodide.mjs"), part("pyodide.asm.mjs")]);
  const pyodide = await loadPyodide({
    ...options,
    indexURL: "./",
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    jsglobals: {},
    createPyodideModule: (settings) =>
      create({
        ...settings,
        instantiateWasm(imports, done) {
          for (const group of [imports.env, imports.wasi_snapshot_preview1]) Object.assign(group, replaced);
          return settings.instantiateWasm(imports, done);
        },
      }),
  });
  for (const name of Object.keys(disguise)) delete globalThis[name];
  return pyodide;
}
