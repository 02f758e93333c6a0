import { endSignIn, personId, switchKey } from "../api/key";
import { saveAll } from "../edits/submit";
import { discardAll, unsaved } from "../edits/unsaved";
import { confirmThen } from "../ui/Dialog";

const PATIENCE_MS = 2_000;

async function leave(): Promise<void> {
  if (personId()) await endSignIn();
  else switchKey(null);
}

/** The key or sign-in goes only once nothing needs it, so that whoever chooses to stay can still save. */
export async function signOut(): Promise<void> {
  await Promise.race([saveAll().catch(() => undefined), new Promise((end) => setTimeout(end, PATIENCE_MS))]);
  const places = [...new Set([...unsaved.get().values()].map(({ place }) => place))];
  if (!places.length) return leave();
  confirmThen({
    title: "Sign out and lose what is not saved?",
    description: `${places.join(". ")}.`,
    submit: "Sign out",
    onSubmit: () => {
      discardAll();
      return leave();
    },
  });
}
