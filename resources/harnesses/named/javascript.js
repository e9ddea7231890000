// Runs the test whose number is its second argument, and reports its value.
const [entry, number] = process.argv.slice(2);
const { stringify } = JSON;
const write = process.stdout.write.bind(process.stdout);
const leave = process.exit.bind(process);
// It stands for `import.meta`.
globalThis.zxMeta = { url: `file:///work/${entry}`, filename: `/work/${entry}`, dirname: require("path").dirname(`/work/${entry}`), main: false };
let printed = "";
for (const name of ["log", "info", "warn", "error", "debug"]) {
  console[name] = (...parts) => {
    if (printed.length < 20000) printed += require("util").format(...parts) + "\n";
  };
}

// Neither toJSON nor valueOf is asked, so an object can't say that it is something else.
function json(value) {
  if (value === null || value === undefined) return "null";
  if (typeof value === "bigint") return `${value}`;
  if (typeof value === "number") return Number.isFinite(value) ? `${value}` : `"${value}"`;
  if (typeof value === "string" || typeof value === "boolean") return stringify(value);
  if (typeof value !== "object") return `"<${typeof value}>"`;
  if (value instanceof Date) return stringify(value);
  if (!(value instanceof Map) && Symbol.iterator in value) return `[${Array.from(value, json)}]`;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const filled = entries.filter(([, item]) => item !== undefined);
  return `{${filled.map(([key, item]) => `${stringify(String(key))}:${json(item)}`)}}`;
}

function raised(error, inCall) {
  const kinds = [];
  for (let at = error; inCall && at instanceof Object; at = Object.getPrototypeOf(at)) kinds.push(at.constructor.name);
  return `"raised":${stringify(kinds)},"message":${stringify(String(error))}`;
}

async function run() {
  let inCall = false;
  try {
    // What is exported without being declared must be within the tests' reach too.
    const exported = require(`./${entry}`);
    if (typeof exported === "function" && exported.name) globalThis[exported.name] = exported;
    for (const [name, value] of Object.entries(exported ?? {})) globalThis[name] = value;
    const call = await globalThis.zxTests()[number]();
    inCall = true;
    return `"value":${json(await call())}`;
  } catch (error) {
    return raised(error, inCall);
  }
}

run().then((result) => write(`\n\x1ezx {"test":${number},"printed":${stringify(printed)},${result}}\n`, () => leave(0)));
