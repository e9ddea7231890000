// Node's `process` and `console`. Deno's own object is altered, because its built-in modules use that one.

import { Console } from "node:console";
import { constants } from "node:os";
import process from "node:process";
import { Writable } from "node:stream";
import { inspect } from "node:util";
import { end, print, request } from "./channel.mjs";
import { fs } from "./node_fs.mjs";
import { current, fail } from "./tree.mjs";

const HOST_ONLY = ["binding", "dlopen", "loadEnvFile", "_debugProcess", "_getActiveHandles"];
const USER = 61000;
const HARMLESS_SIGNALS = [0, "SIGCHLD", "SIGCONT", "SIGURG", "SIGWINCH", "SIGPIPE", "SIGUSR1"];

function output(fd) {
  const write = (bytes, _encoding, done) => {
    print(fd, bytes);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

let exiting = false;

function exit(code) {
  if (code !== undefined) process.exitCode = code;
  if (!exiting) {
    exiting = true;
    process.emit("exit", Number(process.exitCode ?? 0));
  }
  end(Number(process.exitCode ?? 0));
}

export function uncaught(error, origin = "uncaughtException") {
  try {
    if (!exiting && process.emit("uncaughtException", error, origin)) return;
  } catch (another) {
    print(2, `${inspect(another)}\n`);
    end(7);
  }
  // The frames of the runner would show where the app is installed.
  print(2, `${inspect(error).replace(/\n +at .*\b(file:\/\/|ext:).*?( \{)?$/gm, "$2")}\n`);
  exit(1);
}

function kill(pid, signal = "SIGTERM") {
  if (pid !== process.pid && pid !== 0) throw Object.assign(new Error("kill ESRCH"), { code: "ESRCH", errno: -3 });
  if (process.listenerCount(signal)) setImmediate(() => process.emit(signal, signal));
  else if (!HARMLESS_SIGNALS.includes(signal)) end(128 + (constants.signals[signal] ?? signal));
  return true;
}

export function installProcess(script, getBuiltinModule) {
  const [stdout, stderr] = [output(1), output(2)];
  const replaced = {
    argv: ["/usr/bin/node", script, ...request.argv.slice(2)],
    platform: "linux",
    env: { ...request.environment },
    stdin: Object.assign(fs.createReadStream(null, { fd: 0 }), { fd: 0, ref() {}, unref() {} }),
    stdout,
    stderr,
    exit,
    reallyExit: end,
    abort: () => end(128 + constants.signals.SIGABRT),
    kill,
    _kill: kill,
    getBuiltinModule,
    ...Object.fromEntries(HOST_ONLY.map((name) => [name, undefined])),
    getuid: () => USER,
    geteuid: () => USER,
    getgid: () => USER,
    umask: () => 0o022,
    cwd: () => current.folder,
    chdir(path) {
      current.folder = fs.statSync(path).isDirectory() ? fs.realpathSync(path) : fail("ENOTDIR");
    },
  };
  for (const [name, value] of Object.entries(replaced)) {
    Object.defineProperty(process, name, { value, writable: true, configurable: true, enumerable: true });
  }
  Object.assign(process.report, { getReport: () => ({}), writeReport: () => "" });
  process.execPath = replaced.argv[0];
  globalThis.console = Object.assign(new Console({ stdout, stderr, colorMode: false }), { Console });

  // These come before any listener that Deno adds for the same events.
  const listen = (name, listener) =>
    addEventListener(name, (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      listener(event);
    }, { capture: true });
  listen("error", ({ error }) => uncaught(error));
  listen("unhandledrejection", ({ reason, promise }) => {
    if (!process.emit("unhandledRejection", reason, promise)) uncaught(reason, "unhandledRejection");
  });
  listen("unload", () => exit());
}
