import { useEffect } from "react";
import { Link } from "react-router";
import { heldRequests, signInEnded } from "../api/renewal";
import { signInUrl } from "../api/signInStatus";
import { useStore } from "../api/store";
import { Button } from "../ui/Button";
import { Dialog, openDialog, useCloseDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/Page";

/** Where the tab that renews a sign-in ends up. */
export const RENEWED_PATH = "/signed-in";

const REASONS = {
  ended: "Your sign-in has ended.",
  replaced: "This browser is now signed in as someone else, or to another organization.",
};
const ADVICE = "Keep this tab open: what you have entered is saved once you have signed in again.";

function SignInAgain({ organization }: { organization?: string }) {
  const replaced = useStore(signInEnded) === "replaced";
  const url = signInUrl({
    return: RENEWED_PATH,
    ...(organization && { organization }),
    ...(replaced && { account: "other" }),
  });
  return (
    <Button small variant="primary" onClick={() => window.open(url, "_blank", "noopener")}>
      Sign in again
    </Button>
  );
}

function EndedDialog({ organization }: { organization?: string }) {
  const [reason, close] = [useStore(signInEnded), useCloseDialog()];
  useEffect(() => {
    if (!reason) close();
  }, [reason, close]);
  return (
    <Dialog title="Sign in to go on" footer={<SignInAgain organization={organization} />}>
      <p className="sign-in-advice">
        {reason && REASONS[reason]} {ADVICE}
      </p>
    </Dialog>
  );
}

/** A notice, which takes no keystroke from whoever is typing. Under a dialog it could not be clicked. */
export function SignInEnded({ organization }: { organization?: string }) {
  const [reason, held] = [useStore(signInEnded), useStore(heldRequests)];
  useEffect(() => {
    const waits = document.querySelector("dialog[open] [aria-busy]");
    if (reason && waits && !document.querySelector(".sign-in-advice"))
      openDialog(<EndedDialog organization={organization} />);
  }, [reason, held, organization]);
  if (!reason) return null;
  return (
    <section className="unsaved-notices" aria-label="Sign-in">
      <Notice tone="warn" actions={<SignInAgain organization={organization} />}>
        {`${REASONS[reason]} ${ADVICE}`}
      </Notice>
    </section>
  );
}

export function Renewed() {
  useTitle("Signed in");
  return (
    <main className="sign-in">
      <div className="card stack">
        <h1>You are signed in</h1>
        <p>
          Close this tab and go back to the one that you were working in, or <Link to="/">start here</Link>.
        </p>
      </div>
    </main>
  );
}
