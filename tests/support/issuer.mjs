// The certified `oidc-provider` on a free loopback port. It leaves the sign-in form and the accounts to its host:
// here, whoever signs in gives their own claims as JSON.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const installed = createRequire(new URL("../../web/", import.meta.url)).resolve("oidc-provider");
const { default: Provider } = await import(installed);

const FORM = `<!doctype html><link rel="icon" href="data:,">
<form method="post"><label>Claims <input name="claims"></label><button>Continue</button></form>`;

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const accounts = new Map();
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const provider = new Provider(`http://127.0.0.1:${server.address().port}`, {
  jwks: { keys: [privateKey.export({ format: "jwk" })] },
  features: { devInteractions: { enabled: false }, registration: { enabled: true } },
  pkce: { required: () => true },
  claims: { email: ["email", "email_verified"], profile: ["name", "groups"] },
  findAccount: (_, accountId) => ({ accountId, claims: () => accounts.get(accountId) }),
  renderError: (context, error) => (context.body = error),
});

async function interact(request, response) {
  if (request.method === "GET") return response.setHeader("content-type", "text/html").end(FORM);
  const claims = JSON.parse(new URLSearchParams(await text(request)).get("claims"));
  if (claims.error) return provider.interactionFinished(request, response, claims);
  const { params } = await provider.interactionDetails(request, response);
  accounts.set(claims.sub, claims);
  const grant = new provider.Grant({ accountId: claims.sub, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId: claims.sub }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const protocol = provider.callback();
server.on("request", (request, response) =>
  (request.url.startsWith("/interaction/") ? interact : protocol)(request, response),
);
console.log(`issuer ${provider.issuer}`);
process.stdin.on("end", () => process.exit()).resume();
