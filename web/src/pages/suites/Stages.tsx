import {
  MoveSuiteVersionDocument,
  type SuiteStage,
  type SuiteVersionFactsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { submit } from "../../edits/submit";
import { words } from "../../text/format";
import { Badge, type Tone } from "../../ui/Badge";
import { Segmented } from "../../ui/Segmented";
import { toastError } from "../../ui/toasts";

const STAGES: Record<SuiteStage, { tone: Tone; meaning: string }> = {
  DRAFT: { tone: "neutral", meaning: "A draft cannot be run. Move it to Review first." },
  REVIEW: { tone: "warn", meaning: "Being looked over. It can be run." },
  SHADOW: { tone: "info", meaning: "Run beside the present one, deciding nothing." },
  CANARY: { tone: "info", meaning: "Relied on for some decisions." },
  ACTIVE: { tone: "good", meaning: "Relied on." },
};

export function StageBadge({ stage }: { stage: SuiteStage }) {
  return <Badge tone={STAGES[stage].tone}>{words(stage)}</Badge>;
}

/** A version moves one step on, or back to any earlier stage. */
export function Stages({ version: { id, stage } }: { version: SuiteVersionFactsFragment }) {
  const movable = useCan("playground.update");
  const order = Object.keys(STAGES) as SuiteStage[];
  const options = order.map((value, at) => ({
    value,
    label: words(value),
    disabled: value !== stage && (!movable || at > order.indexOf(stage) + 1),
  }));
  const move = (to: SuiteStage) => {
    if (to !== stage) submit("The stage", MoveSuiteVersionDocument, { id, stage: to }).catch(toastError);
  };
  return (
    <div className="row wrap">
      <Segmented label="Stage" options={options} value={stage} onChange={move} />
      <span className="note">{STAGES[stage].meaning}</span>
    </div>
  );
}
