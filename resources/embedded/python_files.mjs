// The workspace and the standard streams, inside Emscripten's file system in memory.

import { print, request } from "./channel.mjs";
import * as disk from "./disk.mjs";

const [EACCES, ENOSPC, EROFS, ESPIPE] = [2, 51, 69, 70];
const UMASK = 0o022;
const encoder = new TextEncoder();
const unsigned = (bytes, start, length) => new Uint8Array(bytes.buffer, bytes.byteOffset + start, length);

export function mountFiles(FS) {
  const paths = new Map([[0, ""]]);
  for (const { id, parent, name, type, content } of request.nodes) {
    const path = `${paths.get(parent)}/${name}`;
    paths.set(id, path);
    if (type === "folder") FS.mkdirTree(path);
    else if (type === "link") FS.symlink(new TextDecoder().decode(content), path);
    else FS.writeFile(path, content, { canOwn: true });
  }
  for (const { id, type, mode, mtime } of request.nodes) {
    const { node } = FS.lookupPath(paths.get(id), { follow: false });
    node.journalId = id;
    node.mtime = mtime * 1000;
    if (type !== "link") node.mode = (node.mode & ~0o7777) | mode;
  }
  FS.chdir(request.folder);
  FS.ignorePermissions = false;
  const { open, mkdir } = FS;
  FS.open = (path, flags, mode = 0o666) => open(path, flags, mode & ~UMASK);
  FS.mkdir = (path, mode = 0o777) => mkdir(path, mode & ~UMASK);
  keepJournal(FS);
  attachStreams(FS);
}

function keepJournal(FS) {
  const { MEMFS } = FS.filesystems;
  const { dir, file, link } = MEMFS.ops_table;
  // Growing by an eighth, a large file leaves enough old copies behind to pass for a memory hog.
  const expand = MEMFS.expandFileStorage;
  MEMFS.expandFileStorage = (node, size) => size > node.contents.length && expand(node, Math.max(size, node.contents.length * 2));
  const refuse = (errno) => {
    throw new FS.ErrnoError(errno);
  };
  const idOf = (node) => node.journalId ?? refuse(EROFS);
  const around = (table, name, wrapper) => {
    const original = table[name];
    table[name] = (...args) => wrapper(() => original(...args), ...args);
  };
  const create = (proceed, parent, name, type) => {
    const parentId = idOf(parent);
    if (!disk.hasRoomForEntry()) refuse(ENOSPC);
    const node = proceed();
    node.journalId = disk.created(parentId, name, type, node.mode & 0o7777);
    return node;
  };

  around(dir.node, "mknod", (proceed, parent, name, mode) => {
    if (!FS.isDir(mode) && !FS.isFile(mode)) refuse(EACCES);
    return create(proceed, parent, name, FS.isDir(mode) ? "folder" : "file");
  });
  around(dir.node, "symlink", (proceed, parent, name, target) => {
    const node = create(proceed, parent, name, "link");
    disk.written(node.journalId, 0, encoder.encode(target));
    return node;
  });
  for (const removal of ["unlink", "rmdir"]) {
    around(dir.node, removal, (proceed, parent, name) => {
      idOf(parent);
      const id = idOf(parent.contents[name]);
      proceed();
      disk.removed(id);
    });
  }
  around(dir.node, "rename", (proceed, node, parent, name) => {
    const [parentId] = [idOf(parent), idOf(node.parent)];
    const replaced = Object.hasOwn(parent.contents, name) && parent.contents[name];
    proceed();
    if (replaced) disk.removed(replaced.journalId);
    disk.moved(node.journalId, parentId, name);
  });
  for (const table of [dir.node, file.node, link.node]) {
    around(table, "setattr", (proceed, node, { size }) => {
      const id = idOf(node);
      if (size !== undefined && !disk.hasRoom(id, size)) refuse(ENOSPC);
      proceed();
      if (size !== undefined) disk.resized(id, size);
      disk.touched(id, node.mode, node.mtime);
    });
  }
  const write = (proceed, { node }, position, length) => {
    const id = idOf(node);
    if (!disk.hasRoom(id, Math.max(node.usedBytes, position + length))) refuse(ENOSPC);
    const result = proceed();
    disk.written(id, position, unsigned(node.contents, position, length));
    return result;
  };
  around(file.stream, "write", (proceed, stream, _bytes, _at, length, position) => write(proceed, stream, position, length));
  around(file.stream, "msync", (proceed, stream, _bytes, position, length) => write(proceed, stream, position, length));
}

function attachStreams(FS) {
  let taken = 0;
  const pipe = (descriptor) => ({
    llseek() {
      throw new FS.ErrnoError(ESPIPE);
    },
    read(_stream, buffer, offset, length) {
      const bytes = request.stdin.subarray(taken, taken + length);
      buffer.set(bytes, offset);
      taken += bytes.length;
      return bytes.length;
    },
    write(_stream, buffer, offset, length) {
      print(descriptor, unsigned(buffer, offset, length));
      return length;
    },
  });
  ["/dev/stdin", "/dev/stdout", "/dev/stderr"].forEach((path, descriptor) => {
    FS.registerDevice(FS.lookupPath(path, { follow: true }).node.rdev, pipe(descriptor));
    Object.assign(FS.getStream(descriptor), { stream_ops: pipe(descriptor), tty: undefined, seekable: false });
  });
}
