import { useState } from "react";
import { switchKey } from "../api/key";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/Page";
import { faultOf } from "./signInLink";

export function SignIn({ refused }: { refused: boolean }) {
  const [typed, setTyped] = useState("");
  const [failure, setFailure] = useState<string>();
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
        <TextField
          label="API key"
          type="password"
          autoComplete="current-password"
          autoFocus
          required
          hint="Open the link that `proofboard serve` printed, or ask an admin for a key. It is kept in this browser."
          value={typed}
          error={failure}
          onChange={setTyped}
        />
        <Button type="submit" variant="primary">
          Sign in
        </Button>
      </form>
    </main>
  );
}
