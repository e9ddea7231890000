// The workspace, for the steps that are JavaScript: files, folders and links in memory.

import { posix } from "node:path";
import { request } from "./channel.mjs";
import * as disk from "./disk.mjs";

const ERRORS = {
  ENOENT: [2, "no such file or directory"],
  EBADF: [9, "bad file descriptor"],
  EACCES: [13, "permission denied"],
  EEXIST: [17, "file already exists"],
  ENOTDIR: [20, "not a directory"],
  EISDIR: [21, "illegal operation on a directory"],
  EINVAL: [22, "invalid argument"],
  ENOSPC: [28, "no space left on device"],
  EROFS: [30, "read-only file system"],
  ENAMETOOLONG: [36, "name too long"],
  ENOTEMPTY: [39, "directory not empty"],
  ELOOP: [40, "too many symbolic links encountered"],
};
const MOST_LINKS = 40;
const LONGEST_NAME = 255;

export function fail(code) {
  const [errno, words] = ERRORS[code];
  throw Object.assign(new Error(`${code}: ${words}`), { errno: -errno, code });
}

class Node {
  children = new Map();

  constructor(id, type, mode, mtimeMs = Date.now(), content = new Uint8Array(0)) {
    Object.assign(this, { id, type, mode, mtimeMs, room: content, size: content.length });
  }

  get content() {
    return this.room.subarray(0, this.size);
  }

  get path() {
    return this.parent ? posix.join(this.parent.path, this.name) : "/";
  }

  attach(parent, name) {
    this.parent?.children.delete(this.name);
    Object.assign(this, { parent, name });
    parent.children.set(name, this);
    return this;
  }

  allow(bits) {
    if (bits & 0o200 && this === root) fail("EROFS");
    if ((this.mode & bits) !== bits) fail("EACCES");
    return this;
  }

  #setSize(size) {
    if (!disk.hasRoom(this.id, size)) fail("ENOSPC");
    if (size > this.room.length || size < this.size) {
      const room = new Uint8Array(size > this.size ? Math.max(size, this.room.length * 2) : size);
      room.set(this.content.subarray(0, size));
      this.room = room;
    }
    this.size = size;
    this.mtimeMs = Date.now();
  }

  resize(size) {
    this.#setSize(size);
    disk.resized(this.id, size);
  }

  write(position, bytes) {
    this.#setSize(Math.max(this.size, position + bytes.length));
    this.room.set(bytes, position);
    disk.written(this.id, position, bytes);
  }

  touch({ mode = this.mode, mtimeMs = this.mtimeMs }) {
    if (this === root) fail("EROFS");
    Object.assign(this, { mode: mode & 0o7777, mtimeMs });
    disk.touched(this.id, mode, mtimeMs);
  }

  remove() {
    if (this.children.size) fail("ENOTEMPTY");
    (this.parent ?? root).allow(0o200).children.delete(this.name);
    disk.removed(this.id);
  }

  move({ parent, name, node }) {
    if (node === this) return;
    for (const folder of [this.parent ?? root, parent]) folder.allow(0o200);
    for (let above = parent; above; above = above.parent) if (above === this) fail("EINVAL");
    if (node && (node.type === "folder") !== (this.type === "folder")) fail(node.type === "folder" ? "EISDIR" : "ENOTDIR");
    node?.remove();
    this.attach(parent, name);
    disk.moved(this.id, parent.id, name);
  }
}

const root = new Node(0, "folder", 0o755);
const byId = new Map([[0, root]]);
for (const { id, parent, name, type, mode, mtime, content } of request.nodes) {
  byId.set(id, new Node(id, type, mode, mtime * 1000, content).attach(byId.get(parent), name));
}
byId.clear();

export const current = { folder: request.folder };

/** Where a path leads: its folder, its name there, and what has that name, if anything. */
export function locate(path, follow = true) {
  if (path === "") fail("ENOENT");
  const names = (path.startsWith("/") ? path : `${current.folder}/${path}`).split("/").filter(Boolean);
  let place = { node: root };
  for (let links = 0; names.length; ) {
    const [parent, name] = [place.node ?? fail("ENOENT"), names.shift()];
    if (parent.type !== "folder") fail("ENOTDIR");
    if (name.length > LONGEST_NAME) fail("ENAMETOOLONG");
    const node = name === "." ? parent : name === ".." ? (parent.parent ?? root) : parent.children.get(name);
    place = { parent, name, node };
    if (node?.type === "link" && (follow || names.length)) {
      if (++links > MOST_LINKS) fail("ELOOP");
      const target = new TextDecoder().decode(node.content);
      names.unshift(...target.split("/").filter(Boolean));
      place = { node: target.startsWith("/") ? root : parent };
    }
  }
  return place;
}

export const find = (path, follow) => locate(path, follow).node ?? fail("ENOENT");

export function findIfThere(path, follow) {
  try {
    return locate(path, follow).node;
  } catch {
    return undefined;
  }
}

export function create({ parent, name, node }, type, mode) {
  if (node) fail("EEXIST");
  parent.allow(0o200);
  if (!disk.hasRoomForEntry()) fail("ENOSPC");
  return new Node(disk.created(parent.id, name, type, mode), type, mode).attach(parent, name);
}

/** Gives the first folder that it had to make. */
export function makeFolders(path, mode = 0o755) {
  const whole = posix.resolve(current.folder, path);
  if (findIfThere(whole)?.type === "folder") return undefined;
  const first = findIfThere(posix.dirname(whole)) ? undefined : makeFolders(posix.dirname(whole), mode);
  create(locate(whole, false), "folder", mode);
  return first ?? whole;
}
