import { Columns2, LoaderCircle } from "lucide-react";
import type { StepFragment } from "../../api/generated";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Section } from "../../ui/Page";
import type { LiveText } from "../frames";
import { LongText } from "../LongText";
import { ComparedTranscripts, type Pairing } from "./ComparedTranscripts";
import { StepCard } from "./StepCard";
import { useShownSteps } from "./useShownSteps";

interface Props {
  steps: readonly StepFragment[];
  open: boolean;
  live?: LiveText;
  pairing?: Pairing;
}

/** A cell's steps in order and, while it is open, the text of the step under way. */
export function Transcript({ steps, open, live, pairing }: Props) {
  const { shown, more } = useShownSteps(steps.length);
  const text = (live?.output || live?.reasoning) ?? "";
  const actions = !!pairing?.others.length && (
    <Button small icon={Columns2} onClick={() => openDialog(<ComparedTranscripts {...pairing} />)}>
      Side by side
    </Button>
  );
  return (
    <Section title="Transcript" actions={actions}>
      <ol className="transcript" aria-label="Steps">
        {steps.slice(0, shown).map((step, at) => (
          <li key={at}>
            <StepCard {...{ step, at }} />
          </li>
        ))}
      </ol>
      {more}
      {open && (
        <div className="step stack tight">
          <span className="row note">
            <LoaderCircle className="spin" aria-hidden /> Step {steps.length + 1} is under way
          </span>
          {text && <LongText text={text} />}
        </div>
      )}
    </Section>
  );
}
