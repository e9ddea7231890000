// The step `python3 FILE [ARGS]`.

import { begin, end, lack, print, request, send } from "./channel.mjs";
import { lockDown } from "./lockdown.mjs";
import { loadPython } from "./python_engine.mjs";
import { mountFiles } from "./python_files.mjs";

const C_STACK_BYTES = 64 << 20;
const [SIGINT, SIGABRT, SIGSEGV] = [2, 6, 11];
const ENETUNREACH = 40;

const pyodide = await loadPython(
  { _loadSnapshot: Deno.readFileSync("snapshot.bin") },
  {
    exit: end,
    proc_exit: end,
    _abort_js: () => end(128 + SIGABRT),
    __syscall_connect: () => -ENETUNREACH,
    __syscall_sendto: () => -ENETUNREACH,
    __syscall_sendmsg: () => -ENETUNREACH,
  },
);
const C = pyodide._module;
const optimised = Deno.args.includes("optimised");
lockDown();
delete globalThis.Deno;
mountFiles(pyodide.FS);

const neverSet = new Int32Array(new SharedArrayBuffer(4));
const host = {
  lack,
  // For a lack that the rest of the step may yet show to be harmless. An empty text withdraws it.
  doubt: (what) => send(["doubt", what]),
  sleep: (seconds) => void Atomics.wait(neverSet, 0, 0, seconds * 1000),
};
const { argv, environment, limits } = request;
const { start, warm_up: warmUp, was_interrupted: wasInterrupted } = pyodide.pyimport("_sandbox_start");
start(JSON.stringify({ argv, environment, limits }), host);
if (optimised) warmUp();

const name = C.stringToNewUTF8(argv[1].startsWith("/") ? argv[1] : `${request.folder}/${argv[1]}`);
const file = C._fopen(name, C.stringToNewUTF8("rb"));
begin();
if (!file) {
  print(2, `python3: can't open file '${C.UTF8ToString(name)}': [Errno 2] No such file or directory\n`);
  end(2);
}

// Recursion through C, as under lru_cache, needs two stacks: this one in Python's memory, and V8's own.
// `promising` gives the call a V8 stack of the size that the app asks for, whatever the system's limit.
const bottom = C._malloc(C_STACK_BYTES);
const top = (bottom + C_STACK_BYTES) & ~15;
C._emscripten_stack_set_limits(top, bottom);
C.stackRestore(top);
C._PyUnstable_ThreadState_SetStackProtection(C._PyThreadState_Get(), bottom, top - bottom);
try {
  const failed = await WebAssembly.promising(C._PyRun_SimpleFileExFlags)(file, name, 1, 0);
  await WebAssembly.promising(C._Py_Exit)(!failed ? 0 : wasInterrupted() ? 128 + SIGINT : 1);
} catch (error) {
  print(2, `Fatal Python error: ${error?.message}\n`);
  end(128 + SIGSEGV);
}
