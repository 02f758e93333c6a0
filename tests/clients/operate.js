// Runs one operation through the graphql-ws or the graphql-sse client, and prints what came of it as JSON.
import { createClient as createEventsClient } from "graphql-sse";
import { createClient as createSocketClient } from "graphql-ws";
import WebSocket from "ws";

const { PROOFBOARD_URL: url, PROOFBOARD_KEY: key } = process.env;
const [library, request] = process.argv.slice(2);
const headers = { authorization: `Bearer ${key}` };

const client =
  library === "graphql-ws"
    ? createSocketClient({
        url: `${url.replace("http", "ws")}/graphql`,
        webSocketImpl: WebSocket,
        connectionParams: headers,
        keepAlive: 20,
        retryAttempts: 0,
      })
    : createEventsClient({ url: `${url}/graphql`, headers, retryAttempts: 0 });

const outcome = { results: [] };
try {
  for await (const result of client.iterate(JSON.parse(request))) outcome.results.push(result);
} catch (failure) {
  outcome.failure = Array.isArray(failure) ? failure : (failure.code ?? failure.message);
}
await client.dispose();
console.log(JSON.stringify(outcome));
