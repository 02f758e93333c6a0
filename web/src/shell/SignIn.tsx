import { useState } from "react";
import { storeKey, switchKey } from "../api/key";
import { signInUrl, useSignInStatus } from "../api/signInStatus";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/Page";
import { faultOf } from "./signInLink";

/** A key that the server has refused would still come before the new sign-in. */
function signInAsPerson(options?: { account: "other" }): void {
  storeKey(null);
  location.assign(signInUrl({ return: location.pathname + location.search, ...options }));
}

export function SignIn({ refused }: { refused: boolean }) {
  const [typed, setTyped] = useState("");
  const [failure, setFailure] = useState<string>();
  const { issuer, refusal } = useSignInStatus() ?? {};
  useTitle("Sign in");

  async function signIn() {
    // A whole sign-in link does as well as the key in it.
    const key = typed.trim().replace(/^.*#key=/, "");
    const fault = await faultOf(key);
    if (fault) setFailure(fault);
    else switchKey(key);
  }

  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          void signIn();
        }}
      >
        <img src="/favicon.svg" alt="" width={36} height={36} />
        <h1>Sign in to Proofboard</h1>
        {refused && <Notice tone="warn">The server does not accept the key that this browser had.</Notice>}
        {refusal && <Notice tone="bad">{refusal}</Notice>}
        {issuer && (
          <div className="stack tight with-issuer">
            <Button variant="primary" autoFocus onClick={() => signInAsPerson()}>
              <span className="truncate">Sign in with {issuer.name}</span>
            </Button>
            <Button variant="quiet" onClick={() => signInAsPerson({ account: "other" })}>
              Use another account
            </Button>
          </div>
        )}
        <TextField
          label="API key"
          type="password"
          autoComplete="current-password"
          autoFocus={!issuer}
          required
          hint="Open the link that `proofboard serve` printed, or ask an admin for a key. It is kept in this browser."
          value={typed}
          error={failure}
          onChange={setTyped}
        />
        <Button type="submit" variant={issuer ? "plain" : "primary"}>
          {issuer ? "Use the key" : "Sign in"}
        </Button>
      </form>
    </main>
  );
}
