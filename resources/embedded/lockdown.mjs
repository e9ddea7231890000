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
  registerHooks({
    resolve(specifier, context, next) {
      // Deno's built-in modules load each other late. Nothing else has any business with its loader.
      if (/^(ext|node):/.test(context.parentURL ?? "")) return next(specifier, context);
      throw new Error(`Cannot find module '${specifier}'`);
    },
  });
}
