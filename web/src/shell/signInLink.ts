import { uncachedClient } from "../api/client";
import { fromCombined } from "../api/errors";
import { ViewerDocument } from "../api/generated";
import { authorization, personId, storedKey, storeKey } from "../api/key";
import { toast } from "../ui/toasts";

/** Why the key cannot be signed in with, or undefined where it can. */
export async function faultOf(key: string): Promise<string | undefined> {
  if (!/^[!-~]+$/.test(key)) return "This is not a key: a key has no spaces or accents.";
  const fetchOptions = { headers: authorization(key) };
  const { error } = await uncachedClient.query(ViewerDocument.toString(), {}, { fetchOptions });
  return error && fromCombined(error).message;
}

/** Takes a key out of the address, and says whether it is now the stored one. Only a working key replaces another. */
export async function followSignInLink(): Promise<boolean> {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  history.replaceState(history.state, "", location.pathname + location.search);
  const fault = (storedKey() ?? personId()) !== null && (await faultOf(key));
  if (fault) toast(`The link's key was not taken, and you are signed in as before. ${fault}`, "bad");
  else storeKey(key);
  return !fault;
}
