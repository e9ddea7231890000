// Node's `fs` over the workspace. Each operation is written once, and gets its three forms from that.

import realFs from "node:fs";
import { posix } from "node:path";
import { Readable, Writable } from "node:stream";
import { lack } from "./channel.mjs";
import { close, described, DEVICES, open, reach } from "./node_descriptors.mjs";
import { create, fail, find, findIfThere, locate, makeFolders } from "./tree.mjs";

const CHUNK_BYTES = 65536;
const TYPE_BITS = { file: 0o100000, folder: 0o40000, link: 0o120000, pipe: 0o10000 };

function invalid(name, value) {
  const message = `The "${name}" argument must be of type string or an instance of Buffer. Received ${typeof value}`;
  throw Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
}

function text(path) {
  if (path instanceof URL) return decodeURIComponent(path.pathname);
  return typeof path === "string" || Buffer.isBuffer(path) ? String(path) : invalid("path", path);
}

const settings = (options) => (typeof options === "string" ? { encoding: options } : (options ?? {}));
const view = (data) => Buffer.from(data.buffer, data.byteOffset, data.byteLength);
const bytesOf = (data, encoding) =>
  typeof data === "string" ? Buffer.from(data, encoding ?? "utf8") : ArrayBuffer.isView(data) ? view(data) : invalid("data", data);
const fileOf = (file, flags, mode) => (typeof file === "number" ? described(file) : reach(text(file), flags, mode));
const placeIn = (position) => (position === null || position === undefined || position < 0 ? undefined : Number(position));

class Typed {
  #type;
  constructor(type) { this.#type = type; }
  isFile() { return this.#type === "file"; }
  isDirectory() { return this.#type === "folder"; }
  isSymbolicLink() { return this.#type === "link"; }
  isFIFO() { return this.#type === "pipe"; }
  isSocket() { return false; }
  isBlockDevice() { return false; }
  isCharacterDevice() { return false; }
}
class Stats extends Typed {}
class Dirent extends Typed {}

function statsOf({ id, type, mode, size, mtimeMs }) {
  const stats = Object.assign(new Stats(type), { dev: 1, ino: id, mode: TYPE_BITS[type] | mode, nlink: 1, size });
  for (const time of ["atime", "mtime", "ctime", "birthtime"]) {
    Object.assign(stats, { [time]: new Date(mtimeMs), [`${time}Ms`]: mtimeMs });
  }
  return stats;
}

const stat = (follow) => (path, options) => {
  if (options?.throwIfNoEntry === false && !findIfThere(text(path), follow)) return undefined;
  return statsOf(DEVICES.get(path)?.node ?? find(text(path), follow));
};

const writeWhole = (usualFlag) => (file, data, options) => {
  const { encoding, flag = usualFlag, mode } = settings(options);
  const bytes = bytesOf(data, encoding);
  fileOf(file, flag, mode).write(bytes);
};

function folderAt(path, follow) {
  const node = find(text(path), follow);
  return node.type === "folder" ? node : fail("ENOTDIR");
}

function removeAll(node) {
  for (const child of [...node.children.values()]) removeAll(child);
  node.remove();
}

function list(folder, recursive, within = "") {
  return [...folder.children.keys()].sort().flatMap((name) => {
    const node = folder.children.get(name);
    return [{ node, within }, ...(recursive ? list(node, true, posix.join(within, name)) : [])];
  });
}

const operations = {
  open: (path, flags, mode) => open(text(path), flags ?? "r", mode),
  close,
  read(descriptor, buffer, offset, length, position) {
    if (typeof offset === "object" && offset) ({ offset, length, position } = offset);
    const bytes = described(descriptor).read(length ?? buffer.byteLength - (offset ?? 0), placeIn(position));
    view(buffer).set(bytes, offset ?? 0);
    return bytes.length;
  },
  write(descriptor, data, ...rest) {
    const isText = typeof data === "string";
    const [offset, length, position] = isText ? [0, undefined, rest[0]] : rest;
    const bytes = bytesOf(data, isText ? rest[1] : undefined).subarray(offset ?? 0).subarray(0, length ?? undefined);
    described(descriptor).write(bytes, placeIn(position));
    return bytes.length;
  },
  readFile(file, options) {
    const { encoding, flag = "r" } = settings(options);
    const bytes = Buffer.from(fileOf(file, flag).read(Infinity));
    return encoding ? bytes.toString(encoding) : bytes;
  },
  writeFile: writeWhole("w"),
  appendFile: writeWhole("a"),
  copyFile(from, to, mode) {
    const flag = mode & realFs.constants.COPYFILE_EXCL ? "wx" : "w";
    operations.writeFile(to, operations.readFile(from), { flag, mode: find(text(from)).mode });
  },
  truncate: (path, size = 0) => reach(text(path), "r+").node.resize(size),
  ftruncate: (descriptor, size = 0) => described(descriptor).node.resize(size),
  fsync: (descriptor) => void described(descriptor),
  fdatasync: (descriptor) => void described(descriptor),
  stat: stat(true),
  lstat: stat(false),
  fstat: (descriptor) => statsOf(described(descriptor).node),
  access: (path, mode = 0) => void (DEVICES.has(path) || find(text(path)).allow(mode << 6)),
  chmod: (path, mode) => find(text(path)).touch({ mode: typeof mode === "string" ? parseInt(mode, 8) : mode }),
  utimes: (path, _read, time) => find(text(path)).touch({ mtimeMs: time instanceof Date ? +time : time * 1000 }),
  realpath: (path) => find(text(path)).path,
  readlink(path) {
    const node = find(text(path), false);
    return node.type === "link" ? view(node.content).toString() : fail("EINVAL");
  },
  symlink: (target, path) => create(locate(text(path), false), "link", 0o777).write(0, Buffer.from(text(target))),
  rename: (from, to) => find(text(from), false).move(locate(text(to), false)),
  mkdir(path, options) {
    const mode = ((typeof options === "number" ? options : options?.mode) ?? 0o777) & ~0o022;
    return options?.recursive ? makeFolders(text(path), mode) : void create(locate(text(path), false), "folder", mode);
  },
  mkdtemp(prefix) {
    const path = text(prefix) + crypto.randomUUID().slice(0, 6);
    operations.mkdir(path, 0o700);
    return path;
  },
  readdir: (path, options) =>
    list(folderAt(path), options?.recursive).map(({ node, within }) =>
      options?.withFileTypes
        ? Object.assign(new Dirent(node.type), { name: node.name, parentPath: posix.join(text(path), within) })
        : posix.join(within, node.name)),
  rmdir: (path, options) => (options?.recursive ? removeAll(folderAt(path, false)) : folderAt(path, false).remove()),
  unlink: (path) => (find(text(path), false).type === "folder" ? fail("EISDIR") : find(text(path), false).remove()),
  rm(path, options) {
    if (options?.force && !findIfThere(text(path), false)) return;
    if (options?.recursive) removeAll(find(text(path), false));
    else operations.unlink(path);
  },
};

const SYSCALLS = { readFile: "open", writeFile: "open", appendFile: "open", readdir: "scandir", copyFile: "copyfile" };

export const promises = { constants: realFs.constants };
export const fs = { constants: realFs.constants, promises, Stats, Dirent, F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 };

for (const [name, operation] of Object.entries(operations)) {
  const now = (...args) => {
    try {
      return operation(...args);
    } catch (error) {
      if (!error.errno) throw error;
      const [syscall, path] = [SYSCALLS[name] ?? name, typeof args[0] === "number" ? undefined : text(args[0])];
      const message = `${error.message}, ${syscall}${path === undefined ? "" : ` '${path}'`}`;
      throw Object.assign(new Error(message), { ...error, syscall, path });
    }
  };
  fs[`${name}Sync`] = now;
  promises[name] = async (...args) => {
    await new Promise(setImmediate);
    return now(...args);
  };
  fs[name] = (...args) => {
    const callback = typeof args.at(-1) === "function" ? args.pop() : () => {};
    setImmediate(() => {
      let result;
      try {
        result = now(...args);
      } catch (error) {
        return callback(error);
      }
      callback(null, result, ...(name === "read" || name === "write" ? [args[1]] : []));
    });
  };
}

fs.existsSync = (path) => DEVICES.has(path) || Boolean(findIfThere(path instanceof URL ? text(path) : String(path)));

function opening(path, { fd, flags, mode }, usualFlags) {
  return function (done) {
    try {
      this.fd = fd ?? fs.openSync(path, flags ?? usualFlags, mode);
    } catch (error) {
      return done(error);
    }
    done();
    this.emit("open", this.fd);
    this.emit("ready");
  };
}

fs.createReadStream = (path, options) => {
  let { encoding, highWaterMark = CHUNK_BYTES, start, end = Infinity } = settings(options);
  let left = end - (start ?? 0) + 1;
  return new Readable({
    encoding,
    highWaterMark,
    construct: opening(path, settings(options), "r"),
    read() {
      setImmediate(() => {
        try {
          const bytes = described(this.fd).read(Math.min(highWaterMark, left), start);
          left -= bytes.length;
          if (start !== undefined) start += bytes.length;
          this.push(bytes.length ? Buffer.from(bytes) : null);
        } catch (error) {
          this.destroy(error);
        }
      });
    },
  });
};

fs.createWriteStream = (path, options) => {
  const stream = new Writable({
    defaultEncoding: settings(options).encoding,
    construct: opening(path, settings(options), "w"),
    write(bytes, _encoding, done) {
      fs.write(this.fd, bytes, (error) => done(error));
    },
  });
  return Object.assign(stream, { path, close: (done) => stream.end(done) });
};

// A file handle is more than a number, and isn't imitated.
promises.open = () => lack("module fs.promises.open");
for (const [ours, theirs] of [[fs, realFs], [promises, realFs.promises]]) {
  for (const name of Object.keys(theirs)) {
    if (!(name in ours) && typeof theirs[name] === "function") ours[name] = function () { lack(`module fs.${name}`); };
  }
}
