// Deno's permissions are the wall. This gives up the last of them, and removes what they don't cover.

import { registerHooks } from "node:module";

const UNGUARDED = [
  "caches", "CacheStorage", "Cache", "localStorage", "sessionStorage", "Storage", "Worker", "navigator",
  "OffscreenCanvas", "alert", "confirm", "prompt", "close", "closed", "name", "location", "self", "window",
];

export function lockDown() {
  Deno.permissions.revokeSync({ name: "read", path: "." });
  Deno.permissions.revokeSync({ name: "read" });
  if (Deno.permissions.querySync({ name: "read", path: "." }).state === "granted") {
    throw new Error("Deno kept its permission to read");
  }
  delete Navigator.prototype.gpu;
  for (const name of UNGUARDED) delete globalThis[name];
  // Deno's own operations, the clipboard's among them, lie behind this symbol.
  delete Deno[Deno.internal];
  // To the app, a process killed by a signal has been killed from outside, through no fault of its own.
  delete Deno.kill;
  // An `import()` that no file of the workspace made would go to Deno's loader.
  registerHooks({
    resolve(specifier) {
      throw new Error(`Cannot find module '${specifier}'`);
    },
  });
}
