// Talking to the app. The request comes on stdin. Messages go back on stderr, each behind a random mark.

const { stdin, stdout, stderr, exit } = Deno;
const encoder = new TextEncoder();
const NOTHING = new Uint8Array(0);

function take(length) {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; ) {
    const count = stdin.readSync(bytes.subarray(done));
    if (count === null) exit(1);
    done += count;
  }
  return bytes;
}

function put(stream, bytes) {
  for (let done = 0; done < bytes.length; ) done += stream.writeSync(bytes.subarray(done));
}

const header = JSON.parse(new TextDecoder().decode(take(new DataView(take(4).buffer).getUint32(0))));
const mark = encoder.encode(header.mark);
// A program may replace these globals, and its files must still reach the app.
const { stringify } = JSON;

export const request = {
  argv: header.argv,
  folder: header.folder,
  environment: header.environment,
  limits: header.limits,
  stdin: take(header.stdin),
  nodes: header.nodes.map((node) => ({ ...node, content: take(node.size) })),
};

export function send(message, body = NOTHING) {
  const text = encoder.encode(stringify(message));
  const head = new Uint8Array(mark.length + 8 + text.length);
  const lengths = new DataView(head.buffer, mark.length);
  head.set(mark);
  lengths.setUint32(0, text.length);
  lengths.setUint32(4, body.length);
  head.set(text, mark.length + 8);
  put(stderr, head);
  put(stderr, body);
}

export function print(descriptor, data) {
  put(descriptor === 1 ? stdout : stderr, typeof data === "string" ? encoder.encode(data) : data);
}

/** The step's clock runs from here. */
export const begin = () => send(["begin"]);

/** The program needed something that a real interpreter has. The app ends the step and blames nobody. */
export function lack(what) {
  send(["lack", what]);
  exit(0);
}

export function end(code) {
  send(["end", code & 255]);
  exit(0);
}
