// Prints each finished cell and each run's end exactly once, through lost connections and server restarts.
//
//   npm install
//   PROOFBOARD_URL=http://127.0.0.1:8000 PROOFBOARD_KEY=… node dashboard.js
import { createClient } from "graphql-ws";
import WebSocket from "ws";

const { PROOFBOARD_URL: url, PROOFBOARD_KEY: key } = process.env;
if (!url || !key) stop("Set PROOFBOARD_URL and PROOFBOARD_KEY.");

const FRAMES = `subscription ($runId: ID!, $after: String) {
  runFrames(runId: $runId, after: $after) {
    cursor
    run { status endedAt spent progress { done total } }
    cells { settled status column { letter } row { index } scores { scorerName value } }
  }
}`;
const UPDATES = "subscription { runUpdates { id endedAt board { name } } }";
const RUNS = `query ($after: String) {
  runs(after: $after) { nodes { id createdAt endedAt board { name } } pageInfo { hasNextPage endCursor } }
}`;

let silence;
const client = createClient({
  url: `${url.replace(/^http/, "ws").replace(/\/$/, "")}/graphql`,
  webSocketImpl: WebSocket,
  connectionParams: { authorization: `Bearer ${key}` },
  // By default it gives up at the first refused connection. 4403 means that the key is wrong or revoked.
  retryAttempts: Infinity,
  shouldRetry: (event) => event.code !== 4403,
  retryWait: (retries) => new Promise((done) => setTimeout(done, Math.min(100 * 2 ** retries, 5_000))),
  // A dead connection can look open. Only an unanswered ping shows it.
  keepAlive: 10_000,
  on: {
    ping: (received) => received || (silence = setTimeout(() => client.terminate(), 15_000)),
    pong: (received) => received && clearTimeout(silence),
    closed: () => clearTimeout(silence),
  },
});

function watchRun(runId, onFrame) {
  // On each new connection graphql-ws sends this same object again, so it must hold the latest cursor.
  const variables = { runId, after: null };
  return new Promise((complete, error) => {
    const next = ({ data, errors }) => {
      if (errors) return error(errors);
      variables.after = data.runFrames.cursor;
      onFrame(data.runFrames);
      // Resumed after its last frame, a run would tell of its end again.
      if (data.runFrames.run.endedAt) unsubscribe();
    };
    const unsubscribe = client.subscribe({ query: FRAMES, variables }, { next, error, complete });
  });
}

const followed = new Set();

async function follow({ id, board }) {
  if (followed.has(id)) return;
  followed.add(id);
  const name = board?.name ?? id;
  try {
    await watchRun(id, ({ run, cells }) => {
      // A cell comes with each of its changes, and is settled in the last one alone.
      for (const { status, column, row, scores } of cells.filter((cell) => cell.settled)) {
        const marks = scores.map(({ scorerName, value }) => `${scorerName} ${value ?? "-"}`);
        show(name, `${column.letter}${row.index + 1}`, status, ...marks);
      }
      const { done, total } = run.progress;
      if (run.endedAt) show(name, run.status, `${done}/${total}`, run.spent && `$${run.spent}`);
    });
  } catch (failure) {
    if (failure[0]?.extensions?.code === "NOT_FOUND") show(name, "DELETED");
    else stop(failure);
  }
}

async function* results(query, variables) {
  for await (const { data, errors } of client.iterate({ query, variables })) {
    if (errors) throw errors;
    yield data;
  }
}

async function* runsLatestFirst(after = null) {
  for await (const { runs } of results(RUNS, { after })) {
    yield* runs.nodes;
    if (runs.pageInfo.hasNextPage) yield* runsLatestFirst(runs.pageInfo.endCursor);
  }
}

// `runUpdates` has no cursor, so it leaves out a run that began and ended while the connection was lost.
async function followRunsSince(moment) {
  for await (const run of runsLatestFirst()) {
    if (Date.parse(run.createdAt) <= moment) return;
    const following = follow(run);
    // One at a time, since a key may have only so many subscriptions.
    if (run.endedAt) await following;
  }
}

// Names are other people's text, which must not steer the terminal.
function show(...parts) {
  console.log(parts.filter(Boolean).join("  ").replace(/\p{C}/gu, " "));
}

function stop(failure) {
  console.error(failure[0]?.message ?? failure.reason ?? failure.message ?? failure);
  process.exit(1);
}

try {
  const { value: latest } = await runsLatestFirst().next();
  const start = latest ? Date.parse(latest.createdAt) : 0;
  client.on("connected", () => followRunsSince(start).catch(stop));
  for await (const { runUpdates } of results(UPDATES)) void follow(runUpdates);
} catch (failure) {
  stop(failure);
}
