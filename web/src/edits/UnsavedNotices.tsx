import "./edits.css";
import { useBeforeUnload } from "react-router";
import { signInEnded } from "../api/renewal";
import { useStore } from "../api/store";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { Prose } from "../ui/Prose";
import { Conflicts } from "./Conflicts";
import { waiting } from "./queue";
import { type Unsaved, unsaved } from "./unsaved";

function Refused({ place, text, failure = "", conflicts, save, choose, discard }: Unsaved) {
  if (conflicts && choose) return <Conflicts {...{ place, conflicts, choose }} />;
  const typed = text?.();
  return (
    <Notice tone="bad">
      <div className="stack tight">
        <p>
          {place} is not saved. <Prose text={failure} />
        </p>
        {typed && (
          <p className="block text unsaved-text" tabIndex={0}>
            {typed}
          </p>
        )}
        <div className="row">
          {save && (
            <Button small onClick={save}>
              Retry
            </Button>
          )}
          {typed && (
            <CopyButton small text={typed}>
              Copy
            </CopyButton>
          )}
          <Button small onClick={discard}>
            Discard
          </Button>
        </div>
      </div>
    </Notice>
  );
}

function Waiting({ entries }: { entries: Unsaved[] }) {
  const places = [...new Set(entries.map(({ place }) => place))];
  return (
    <Notice tone="warn">
      <details>
        <summary>
          {places.length > 1 ? `${places[0]} and ${places.length - 1} more are` : `${places[0]} is`} not
          saved. The server cannot be reached. Saving goes on once it can, if this tab stays open.
        </summary>
        {entries.map(({ place, text, discard }, at) => (
          <div key={at} className="row unsaved-entry">
            <p className="block text unsaved-text grow" tabIndex={0}>
              <span className="muted">{place}</span> {text?.()}
            </p>
            <Button small onClick={discard}>
              Discard
            </Button>
          </div>
        ))}
      </details>
    </Notice>
  );
}

/** Above every page: the edits that wait, were refused or conflict. They outlast the page that made them. */
export function UnsavedNotices() {
  const entries = [...useStore(unsaved)];
  // An ended sign-in holds edits up too, and has a notice of its own.
  const [held, ended] = [useStore(waiting), useStore(signInEnded)];
  const queued = entries.map(([, entry]) => entry).filter(({ failure, typing }) => !failure && !typing);
  useBeforeUnload((event) => unsaved.get().size > 0 && event.preventDefault());
  return (
    <section className="unsaved-notices" aria-label="Unsaved edits">
      {held && !ended && queued.length > 0 && <Waiting entries={queued} />}
      {entries.map(
        ([, entry], at) => entry.failure && !entry.shownInPlace && <Refused key={at} {...entry} />,
      )}
    </section>
  );
}
