// The limit on the workspace's size, and the journal from which the app keeps its own copy.
// Each change is sent as it happens, so a step that is killed leaves what it had written, as on a real disk.

import { request, send } from "./channel.mjs";

const { disk_bytes: DISK_BYTES, block_bytes: BLOCK_BYTES } = request.limits;
const CHUNK_BYTES = 1 << 20;
const blocks = (size) => Math.max(1, Math.ceil(size / BLOCK_BYTES));

const sizes = new Map(request.nodes.map((node) => [node.id, node.size]));
let used = request.nodes.reduce((sum, node) => sum + blocks(node.size), 0);
let lastId = request.nodes.reduce((last, node) => Math.max(last, node.id), 0);

export function hasRoomForEntry() {
  return (used + 1) * BLOCK_BYTES <= DISK_BYTES;
}

export function hasRoom(id, size) {
  return (used - blocks(sizes.get(id) ?? 0) + blocks(size)) * BLOCK_BYTES <= DISK_BYTES;
}

export function created(parent, name, type, mode) {
  sizes.set(++lastId, 0);
  used += 1;
  send(["create", lastId, parent, name, type, mode]);
  return lastId;
}

function account(id, size) {
  used += blocks(size) - blocks(sizes.get(id));
  sizes.set(id, size);
}

// A file that is open can outlive its name. It is then only memory, which has its own limit.
export function resized(id, size) {
  if (!sizes.has(id)) return;
  account(id, size);
  send(["resize", id, size]);
}

export function written(id, position, bytes) {
  if (!sizes.has(id)) return;
  account(id, Math.max(sizes.get(id), position + bytes.length));
  for (let done = 0; done < bytes.length; done += CHUNK_BYTES) {
    send(["write", id, position + done], bytes.subarray(done, done + CHUNK_BYTES));
  }
}

export function moved(id, parent, name) {
  send(["move", id, parent, name]);
}

export function touched(id, mode, mtimeMs) {
  if (sizes.has(id)) send(["touch", id, mode & 0o7777, Math.floor(mtimeMs / 1000)]);
}

export function removed(id) {
  used -= blocks(sizes.get(id));
  sizes.delete(id);
  send(["remove", id]);
}
