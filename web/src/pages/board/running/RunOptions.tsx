import { useEffect } from "react";
import { useStore } from "../../../api/store";
import { Estimate } from "../../../parts/Estimate";
import { plural } from "../../../text/format";
import { Checkbox, NumberField } from "../../../ui/fields";
import { MOST_CELLS_PRICED_UNASKED, NUMBER_OPTIONS, type Runner } from "../state/Runner";

export function RunOptions({ runner }: { runner: Runner }) {
  const options = useStore(runner.options);
  const estimate = useStore(runner.estimate);
  useEffect(() => runner.watchEstimate(), [runner]);
  const number = (name: keyof typeof NUMBER_OPTIONS) => ({
    ...NUMBER_OPTIONS[name],
    value: options[name],
    onChange: (value: number | null) => runner.choose({ [name]: value }),
  });
  const flag = (name: "rerun" | "stopWhenDecided") => ({
    value: options[name],
    onChange: (value: boolean) => runner.choose({ [name]: value }),
  });
  return (
    <div className="run-options stack" role="dialog" aria-label="Budget and run options">
      {!estimate && runner.cellCount() > MOST_CELLS_PRICED_UNASKED && (
        <p className="note" role="status">
          Estimating {plural(runner.cellCount(), "cell")} takes a while…
        </p>
      )}
      {estimate && !estimate.refusal && (
        <Estimate estimate={estimate} usd={options.usd} tokens={options.tokens} />
      )}
      <div className="columns">
        <NumberField placeholder="No limit" {...number("usd")} />
        <NumberField placeholder="No limit" {...number("tokens")} />
      </div>
      <div className="columns">
        <NumberField placeholder="1" hint="Answers to each row." {...number("repeats")} />
        <NumberField placeholder="0" hint="A loss that is “not worse”." {...number("margin")} />
      </div>
      <Checkbox
        label="Stop when decided"
        hint="A column stops once its comparison with A is settled."
        {...flag("stopWhenDecided")}
      />
      <Checkbox
        label="Run afresh"
        hint="Calls the model even where an answer could be reused."
        {...flag("rerun")}
      />
    </div>
  );
}
