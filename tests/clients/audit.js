// Runs graphql-http's audit suite against a server, and prints each result as JSON.
import { auditServer } from "graphql-http";

const { PROOFBOARD_URL: url, PROOFBOARD_KEY: key } = process.env;

function fetchFn(address, options = {}) {
  return fetch(address, { ...options, headers: { ...options.headers, authorization: `Bearer ${key}` } });
}

const results = await auditServer({ url: `${url}/graphql`, fetchFn });
console.log(JSON.stringify(results.map(({ name, status, reason }) => ({ name, status, reason }))));
