// Open files, and the standard streams among them.

import { constants } from "node:fs";
import { print, request } from "./channel.mjs";
import { create, fail, locate } from "./tree.mjs";

const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = constants;
const asPipe = { id: 0, type: "pipe", mode: 0o600, size: 0, mtimeMs: 0 };
const sink = (write) => ({ node: asPipe, read: () => new Uint8Array(0), write });

let taken = 0;
const stdin = {
  node: asPipe,
  read(length) {
    const bytes = request.stdin.subarray(taken, taken + length);
    taken += bytes.length;
    return bytes;
  },
  write: () => fail("EBADF"),
};
const standard = [stdin, sink((bytes) => print(1, bytes)), sink((bytes) => print(2, bytes))];
export const DEVICES = new Map([
  ["/dev/null", sink(() => {})],
  ...["stdin", "stdout", "stderr"].flatMap((name, number) =>
    [`/dev/${name}`, `/dev/fd/${number}`, `/proc/self/fd/${number}`].map((path) => [path, standard[number]])),
]);

const opened = new Map(standard.entries());
let last = 16;

function parseFlags(flags) {
  if (typeof flags === "number") {
    const [writes, creates, exclusive, truncates, appends] =
      [O_WRONLY | O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND].map((bits) => Boolean(flags & bits));
    return { reads: !(flags & O_WRONLY), writes, creates, exclusive, truncates, appends };
  }
  const [reads, writes, creates, exclusive, truncates, appends] =
    [/[r+]/, /[wa+]/, /[wa]/, /x/, /w/, /a/].map((letters) => letters.test(flags));
  return { reads, writes, creates, exclusive, truncates, appends };
}

function openFile(path, flags, mode) {
  const { reads, writes, creates, exclusive, truncates, appends } = parseFlags(flags);
  const place = locate(path, !exclusive);
  if (place.node?.type === "folder" && writes) fail(exclusive ? "EEXIST" : "EISDIR");
  const isNew = creates && (exclusive || !place.node);
  const node = isNew
    ? create(place, "file", mode & ~0o022)
    : (place.node ?? fail("ENOENT")).allow((reads ? 0o400 : 0) | (writes ? 0o200 : 0));
  if (truncates && node.size) node.resize(0);
  let at = 0;
  return {
    node,
    read(length, position) {
      if (!reads || node.type === "folder") fail(reads ? "EISDIR" : "EBADF");
      const bytes = node.content.subarray(position ?? at, (position ?? at) + length);
      if (position === undefined) at += bytes.length;
      return bytes;
    },
    write(bytes, position) {
      if (!writes) fail("EBADF");
      node.write(appends ? node.size : (position ?? at), bytes);
      if (position === undefined) at += bytes.length;
    },
  };
}

export const reach = (path, flags, mode = 0o666) => DEVICES.get(path) ?? openFile(path, flags, mode);
export const described = (descriptor) => opened.get(descriptor) ?? fail("EBADF");
export const close = (descriptor) => void (opened.delete(descriptor) || fail("EBADF"));

export function open(path, flags, mode) {
  opened.set(last + 1, reach(path, flags, mode));
  return ++last;
}
