import type { Conflict } from "../api/errors";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { pathText, valueText } from "./values";

interface Props {
  place: string;
  conflicts: readonly Conflict[];
  choose: (side: "yours" | "theirs") => void;
}

const SIDES = [
  { side: "theirs", title: "Theirs", action: "Take theirs" },
  { side: "yours", title: "Yours", action: "Keep mine" },
] as const;

export function Conflicts({ place, conflicts, choose }: Props) {
  return (
    <Notice tone="warn">
      <div className="stack tight">
        <p>
          {place} was changed by someone else while you were editing it. Which version should stay? Your other
          changes are kept either way.
        </p>
        <div className="columns">
          {SIDES.map(({ side, title, action }) => (
            <div key={side} className="stack tight">
              <strong>{title}</strong>
              {conflicts.map((conflict) => (
                <p key={conflict.path.join("\n")} className="block text unsaved-text" tabIndex={0}>
                  <span className="muted small">{pathText(conflict.path)}</span>
                  <br />
                  {valueText(conflict[side])}
                </p>
              ))}
              <div>
                <Button small onClick={() => choose(side)}>
                  {action}
                </Button>
              </div>
            </div>
          ))}
        </div>
      </div>
    </Notice>
  );
}
