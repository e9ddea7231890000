// The step `node FILE [ARGS]`. The program is compiled from text, so Deno's loader never trusts it.

import { builtinModules } from "node:module";
import { posix } from "node:path";
import { compileFunction, SyntheticModule } from "node:vm";
import { begin, lack, request } from "./channel.mjs";
import { lockDown } from "./lockdown.mjs";
import { builtin, provide } from "./node_builtins.mjs";
import { installProcess, uncaught } from "./node_process.mjs";
import { findIfThere } from "./tree.mjs";

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const { parse } = JSON;
const textOf = (node) => new TextDecoder().decode(node.content);
const cache = Object.create(null);
let main;

function asFile(path) {
  return ["", ".js", ".json"].map((ending) => findIfThere(path + ending)).find((node) => node?.type === "file");
}

function asFolder(path) {
  const description = findIfThere(`${path}/package.json`);
  const entry = posix.resolve(path, (description && parse(textOf(description)).main) || "index");
  return asFile(entry) ?? asFile(`${entry}/index`) ?? asFile(`${path}/index`);
}

function* candidates(specifier, folder) {
  if (/^(\/|\.\.?(\/|$))/.test(specifier)) return yield posix.resolve(folder, specifier);
  for (let above = folder; above !== "/"; above = posix.dirname(above)) yield `${above}/node_modules/${specifier}`;
}

function resolve(specifier, folder) {
  for (const path of candidates(specifier, folder)) {
    const node = asFile(path) ?? asFolder(path);
    if (node) return node.path;
  }
  throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
}

function isEsModule(filename) {
  if (!filename.endsWith(".js")) return filename.endsWith(".mjs");
  for (let above = posix.dirname(filename); above !== "/"; above = posix.dirname(above)) {
    const description = findIfThere(`${above}/package.json`);
    if (description) return parse(textOf(description)).type === "module";
  }
  return false;
}

function compile(source, options) {
  try {
    return compileFunction(source.replace(/^#!/, "//"), PARAMETERS, options);
  } catch (error) {
    error.stack = `${options.filename}\n\n${error.stack}`;
    throw error;
  }
}

function load(filename, parent) {
  if (cache[filename]) return cache[filename].exports;
  const path = posix.dirname(filename);
  const module = { id: main ? filename : ".", path, exports: {}, filename, loaded: false, children: [], parent };
  main ??= module;
  parent?.children.push(module);
  const require = (module.require = requireFrom(path, module));
  cache[filename] = module;
  try {
    const source = textOf(findIfThere(filename));
    if (filename.endsWith(".json")) module.exports = parse(source);
    else {
      const options = { filename, importModuleDynamically: (specifier) => imported(specifier, path, require) };
      compile(source, options).call(module.exports, module.exports, require, module, filename, path);
    }
    module.loaded = true;
  } finally {
    if (!module.loaded) delete cache[filename];
  }
  return module.exports;
}

function requireFrom(folder, parent) {
  const require = (specifier) => builtin(specifier) ?? load(resolve(specifier, folder), parent);
  require.resolve = (specifier) => (builtin(specifier) ? specifier : resolve(specifier, folder));
  return Object.assign(require, { cache, main });
}

function imported(specifier, folder, require) {
  specifier = specifier.replace(/^file:\/\//, "");
  if (!builtin(specifier) && isEsModule(resolve(specifier, folder))) lack("es_modules");
  const exports = require(specifier);
  const named = Object.entries({ ...exports, default: exports });
  const module = new SyntheticModule(named.map(([name]) => name), () => {
    for (const [name, value] of named) module.setExport(name, value);
  });
  return module;
}

const script = posix.resolve(request.folder, request.argv[1]);
provide("module", {
  builtinModules,
  isBuiltin: (name) => builtinModules.includes(name) || builtinModules.includes(name.replace(/^node:/, "")),
  createRequire: (from) => requireFrom(posix.dirname(String(from).replace(/^file:\/\//, "")), main),
});
installProcess(script, builtin);
lockDown();
// From a task of its own, so that ticks, promises and timers come in the order that Node gives them.
setImmediate(() => {
  begin();
  try {
    const filename = resolve(script, "/");
    if (isEsModule(filename)) lack("es_modules");
    load(filename, null);
  } catch (error) {
    uncaught(error);
  }
});
