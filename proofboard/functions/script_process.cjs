// Runs JavaScript for `scripts.py`: a call a line, a reply a line.
"use strict";
const { createRequire } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const AsyncFunction = (async () => {}).constructor;
const requireFromFolder = createRequire(path.resolve("script.js"));
// Inline code written for promptfoo reaches `require` in this way.
process.mainModule = { require: requireFromFolder };

// What a script prints must not meet the replies.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
process.on("unhandledRejection", (error) => console.error(error));

/** The ways to read code as a function's body, the likeliest first. */
function* bodies(whole) {
  const code = whole.trim().replace(/;+$/, "");
  yield `return (${code}\n)`;
  // One line may be statements and then an expression, as in `const n = output.length; n > 3`.
  if (!code.includes("\n")) {
    for (let at = code.lastIndexOf(";"); at > 0; at = code.lastIndexOf(";", at - 1)) {
      yield `${code.slice(0, at)}; return (${code.slice(at + 1)}\n)`;
    }
  }
  yield whole;
}

function compile(code, names) {
  let fault;
  for (const body of bodies(code)) {
    try {
      return new AsyncFunction("require", ...names, body).bind(undefined, requireFromFolder);
    } catch (error) {
      // The code may declare `require` itself.
      try {
        return new AsyncFunction(...names, body);
      } catch {
        fault = error;
      }
    }
  }
  throw fault;
}

async function load(reference) {
  const [, file, name] = /^(.*?\.[cm]?[jt]s)(?::(.+))?$/.exec(reference);
  const module = await import(pathToFileURL(path.resolve(file)).href);
  for (const owner of [module, module.default]) {
    const found = owner?.[name ?? "default"];
    if (typeof found === "function") return found.bind(owner);
  }
  throw new Error(name ? `${file} exports no function \`${name}\`.` : `${file} has no function as its default export.`);
}

const functions = new Map();

async function run({ script, arguments: named, unwrap }) {
  const [names, values] = [Object.keys(named), Object.values(named)];
  const key = JSON.stringify([script, names]);
  if (!functions.has(key)) functions.set(key, script.file ? await load(script.file) : compile(script.code, names));
  const value = await functions.get(key)(...values);
  return unwrap && typeof value === "function" ? value(...values) : value;
}

function describe(error) {
  if (!(error instanceof Error)) return `It threw ${String(error)}.`;
  const own = String(error.stack)
    .split("\n")
    .find((line) => /^\s+at /.test(line) && line.includes(process.cwd()) && !line.includes(__filename));
  return `${error.name}: ${error.message}${own ? ` (${own.trim().replace(process.cwd() + path.sep, "")})` : ""}`;
}

function checked(value) {
  if (typeof value === "function" || (typeof value === "number" && !Number.isFinite(value))) {
    throw new TypeError(`It returned ${typeof value === "function" ? "a function" : value}, which is not JSON.`);
  }
  return value;
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", async (line) => {
    const call = JSON.parse(line);
    let reply;
    try {
      reply = JSON.stringify({ id: call.id, output: { value: checked(await run(call)) } });
    } catch (error) {
      reply = JSON.stringify({ id: call.id, error: describe(error) });
    }
    write(`${reply}\n`);
  })
  .on("close", () => process.exit());
