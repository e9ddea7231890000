// The step `to-cjs IN OUT`, with the same tool and options as in Docker's image.

import { posix } from "node:path";
import { begin, end, print, request } from "./channel.mjs";
import { lockDown } from "./lockdown.mjs";
import { part } from "./parts.mjs";
import { create, find, locate, makeFolders } from "./tree.mjs";

const esbuild = await part("browser.min.js");
await esbuild.initialize({ wasmModule: new WebAssembly.Module(Deno.readFileSync("esbuild.wasm")), worker: false });
// Most of the time goes on compiling esbuild itself, which is no part of the step.
await esbuild.transform("export let warm: number = 1", { loader: "ts", format: "cjs" });
lockDown();
begin();

const [, source, target] = request.argv;
if (request.argv.length !== 3) {
  print(2, "usage: to-cjs IN OUT\n");
  end(2);
}
try {
  const { code } = await esbuild.transform(find(source).content.slice(), {
    loader: /\.[mc]?ts$/.test(source) ? "ts" : "js",
    sourcefile: source,
    format: "cjs",
    platform: "node",
    target: "node18",
    charset: "utf8",
  });
  makeFolders(posix.dirname(target));
  const place = locate(target);
  const file = place.node ?? create(place, "file", 0o644);
  if (file.type !== "file") throw new Error(`${target} is a folder`);
  file.resize(0);
  file.write(0, new TextEncoder().encode(code));
  end(0);
} catch (error) {
  const messages = error.errors && (await esbuild.formatMessages(error.errors, { kind: "error", color: false }));
  print(2, messages?.join("") ?? `to-cjs: ${error.message}\n`);
  end(1);
}
