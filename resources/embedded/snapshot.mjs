// Run once, at set-up: start Python, prepare it, and save its memory.

import { loadPython } from "./python_engine.mjs";

const pyodide = await loadPython({
  _makeSnapshot: true,
  _sysExecutable: "/usr/bin/python3",
  env: { HOME: "/tmp", PYTHONHASHSEED: "0", PYTHONINSPECT: "", PYTHONDONTWRITEBYTECODE: "1" },
});
for (const name of ["lacks", "shims", "start"]) {
  pyodide.FS.writeFile(`${pyodide._api.sitePackages}/_sandbox_${name}.py`, Deno.readFileSync(`${name}.py`));
}
pyodide.runPython("__import__('_sandbox_start').prepare()");
Deno.writeFileSync("snapshot.bin", pyodide.makeMemorySnapshot());
Deno.exit(0);
