// What `require` gives for the name of a built-in module.

import { builtinModules } from "node:module";
import process from "node:process";
import { lack, request } from "./channel.mjs";
import { fs, promises } from "./node_fs.mjs";

const real = process.getBuiltinModule;

/** These only compute, or reach for a network that Deno refuses them as Docker would. */
const AS_THEY_ARE = new Set(`
  assert assert/strict async_hooks buffer constants crypto diagnostics_channel dns dns/promises domain events
  http https net path/posix path/win32 perf_hooks process punycode querystring readline readline/promises stream
  stream/consumers stream/promises stream/web string_decoder sys timers timers/promises tls tty url util
  util/types vm zlib`.trim().split(/\s+/));

/** A module that may be required, and left unused, at no cost. */
function stubbed(what, names, known = {}) {
  const stubs = names.split(" ").map((name) => [name, function () { lack(what); }]);
  return { ...Object.fromEntries(stubs), ...known };
}

const OURS = {
  fs: () => fs,
  "fs/promises": () => promises,
  console: () => globalThis.console,
  path: () => real("path").posix,
  os: () => ({
    ...real("os"),
    EOL: "\n",
    platform: () => "linux",
    type: () => "Linux",
    tmpdir: () => "/tmp",
    homedir: () => process.env.HOME,
    hostname: () => "sandbox",
    cpus: () => [{ model: "", speed: 0, times: {} }],
    availableParallelism: () => 1,
    networkInterfaces: () => ({}),
    release: () => "",
    uptime: process.uptime,
    loadavg: () => [0, 0, 0],
    totalmem: () => request.limits.memory_bytes,
    freemem: () => request.limits.memory_bytes,
    userInfo: () => ({ uid: process.getuid(), gid: process.getgid(), username: "sandbox", homedir: "/tmp" }),
  }),
  v8: () => {
    const { serialize, deserialize, getHeapStatistics } = real("v8");
    return stubbed("module v8", "setFlagsFromString", { serialize, deserialize, getHeapStatistics });
  },
  dgram: () => stubbed("sockets", "createSocket"),
  child_process: () => stubbed("processes", "exec execFile execFileSync execSync fork spawn spawnSync"),
  cluster: () => stubbed("processes", "fork", { isPrimary: true, isMaster: true, isWorker: false }),
  worker_threads: () => stubbed("threads", "Worker", { isMainThread: true, parentPort: null, MessageChannel }),
};

const loaded = new Map();

export function builtin(specifier) {
  const name = specifier.replace(/^node:/, "");
  if (!builtinModules.includes(name) && !builtinModules.includes(specifier)) return undefined;
  if (!loaded.has(name)) {
    if (/^(net|tls|https?)$/.test(name)) real("net").Server.prototype.listen = () => lack("sockets");
    loaded.set(name, AS_THEY_ARE.has(name) ? real(name) : (OURS[name]?.() ?? lack(`module ${specifier}`)));
  }
  return loaded.get(name);
}

export const provide = (name, module) => loaded.set(name, module);
