import { Plus, X } from "lucide-react";
import type { BoardColumnFragment } from "../../../api/generated";
import { ModelPicker } from "../../../parts/ModelPicker";
import { TemplateEditor } from "../../../parts/Template";
import { asText, isObject, type JsonObject, numberOf } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { Checkbox, NumberField, Select, TextField } from "../../../ui/fields";
import { Section } from "../../../ui/Page";
import { useListKeys } from "../../../ui/useListKeys";
import { Parameters } from "./settings";

const SOURCES = [
  { value: "none", label: "None", start: null },
  { value: "written", label: "Written here", start: [""] },
  { value: "row", label: "A list in each row", start: { from: "turns" } },
];

interface Props {
  fields: BoardColumnFragment;
  edit: (changes: Partial<BoardColumnFragment>) => void;
}

export function Turns({ turns, onChange }: { turns: unknown[]; onChange: (turns: unknown[]) => void }) {
  const keys = useListKeys(turns);
  return (
    <>
      {turns.map((turn, at) => (
        <div key={keys[at]} className="row">
          <div className="grow">
            <TemplateEditor
              label={`Turn ${at + 1}`}
              placeholder="What the user says next"
              value={asText(turn)}
              onChange={(typed) => onChange(turns.with(at, typed))}
            />
          </div>
          <Button
            variant="quiet"
            small
            icon={X}
            label={`Remove turn ${at + 1}`}
            onClick={() => onChange(turns.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div>
        <Button small icon={Plus} onClick={() => onChange([...turns, ""])}>
          Add a turn
        </Button>
      </div>
    </>
  );
}

function SimulatedUser({ fields, user, edit }: Props & { user: JsonObject }) {
  const write = (changes: JsonObject) => {
    const given = Object.entries({ ...user, ...changes }).filter(([, value]) => value != null);
    edit({ user: Object.fromEntries(given) });
  };
  const { providerId, model } = fields;
  return (
    <div className="setting-card stack" role="group" aria-label="Simulated user">
      <TemplateEditor
        label="Whom the model plays"
        placeholder="You are a customer. You want {{goal}}."
        value={asText(user.prompt)}
        onChange={(prompt) => write({ prompt })}
      />
      <ModelPicker
        inherited={fields.kindName === "prompt" ? { from: "The column’s", providerId, model } : undefined}
        value={{ providerId: asText(user.provider) || null, model: asText(user.model) || null }}
        onChange={(chosen) => write({ provider: chosen.providerId, model: chosen.model })}
      />
      <NumberField
        label="Max turns"
        hint="The user’s messages in all. It may end the talk sooner."
        placeholder="6"
        min={1}
        step={1}
        value={numberOf(user.max_turns)}
        onChange={(most) => write({ max_turns: most })}
      />
      <details>
        <summary className="note">Its parameters</summary>
        <div className="stack">
          <Parameters value={user.params} onChange={(params) => write({ params })} />
        </div>
      </details>
    </div>
  );
}

/** What the user says after the column's own messages: written turns, then a model's. */
export function TurnsEditor({ fields, edit }: Props) {
  const { turns, user } = fields;
  return (
    <Section title="Conversation">
      <Select
        label="Further turns"
        options={SOURCES}
        value={Array.isArray(turns) ? "written" : isObject(turns) ? "row" : "none"}
        onChange={(chosen) => edit({ turns: SOURCES.find(({ value }) => value === chosen)?.start })}
      />
      {Array.isArray(turns) && (
        <Turns turns={turns} onChange={(given) => edit({ turns: given.length ? given : null })} />
      )}
      {isObject(turns) && (
        <TextField
          label="The row’s field"
          hint="Click a row’s number to write its turns."
          className="mono"
          value={asText(turns.from)}
          onChange={(from) => edit({ turns: { from } })}
        />
      )}
      <Checkbox
        label="A model plays the user"
        value={isObject(user)}
        onChange={(plays) => edit({ user: plays ? { prompt: "" } : null })}
      />
      {isObject(user) && <SimulatedUser {...{ fields, user, edit }} />}
    </Section>
  );
}
