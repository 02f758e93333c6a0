import { Pencil, Plus, X } from "lucide-react";
import { useState } from "react";
import { ScorerKindsDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useData } from "../../../api/useData";
import { asText, isObject, type JsonObject } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/fields";
import { Menu } from "../../../ui/Menu";
import { Section } from "../../../ui/Page";
import { nextKey, useListKeys } from "../../../ui/useListKeys";
import { type ConfigSchema, SchemaForm } from "../scorers/SchemaForm";

/** Where a row's metadata holds its own scorers. */
const KEY = "row_scorers";

export function splitMetadata(metadata: unknown): { scorers: unknown[]; rest: unknown } {
  if (!isObject(metadata) || !Array.isArray(metadata[KEY])) return { scorers: [], rest: metadata };
  const { [KEY]: scorers, ...rest } = metadata;
  return { scorers: scorers as unknown[], rest: Object.keys(rest).length ? rest : null };
}

export function joinMetadata(scorers: unknown[], rest: unknown): unknown {
  return scorers.length ? { ...(isObject(rest) && rest), [KEY]: scorers } : rest;
}

/** The rows' judges share the model of the board's `checks` scorer. */
function withoutModel({ properties, required }: ConfigSchema): ConfigSchema {
  const own = Object.entries(properties).filter(([name]) => name !== "provider" && name !== "model");
  return { properties: Object.fromEntries(own), required };
}

const fieldsOf = (scorer: unknown): JsonObject => (isObject(scorer) ? scorer : { kind: scorer });

interface Props {
  metadata: unknown;
  onChange: (metadata: unknown) => void;
}

export function RowScorers({ metadata, onChange }: Props) {
  const listed = useData(ScorerKindsDocument, useCan("playground.list") ? {} : null).data?.scorerKinds;
  const kinds = listed?.filter(({ inRows }) => inRows) ?? [];
  const { scorers, rest } = splitMetadata(metadata);
  const keys = useListKeys(scorers, (one, other) => fieldsOf(one).kind === fieldsOf(other).kind);
  const [opened, setOpened] = useState<number>();
  const write = (given: unknown[]) => onChange(joinMetadata(given, rest));
  const holdsNone = rest != null && !isObject(rest);

  function card(scorer: unknown, at: number) {
    const { kind, name, ...config } = fieldsOf(scorer);
    const key = keys[at];
    const known = kinds.find((one) => one.kind === kind);
    const put = (fields: JsonObject) => write(scorers.with(at, { kind, name, ...fields }));
    return (
      <div key={key} className="setting-card stack" role="group" aria-label={`Check ${at + 1}`}>
        <div className="row">
          <strong>{known?.title ?? asText(kind)}</strong>
          <span className="note truncate grow">
            {[name, ...Object.values(config)].flatMap((one) => asText(one) || []).join(" · ")}
          </span>
          <Button
            variant="quiet"
            small
            icon={Pencil}
            label={`Edit check ${at + 1}`}
            aria-expanded={key === opened}
            onClick={() => setOpened(key === opened ? undefined : key)}
          />
          <Button
            variant="quiet"
            small
            icon={X}
            label={`Remove check ${at + 1}`}
            onClick={() => write(scorers.toSpliced(at, 1))}
          />
        </div>
        {known && key === opened && (
          <>
            <SchemaForm
              schema={withoutModel(known.configSchema as ConfigSchema)}
              value={config}
              onChange={put}
            />
            <TextField
              label="Name"
              hint="What a failure calls it."
              placeholder={known.kind}
              value={asText(name)}
              onChange={(typed) => put({ ...config, name: typed || undefined })}
            />
          </>
        )}
      </div>
    );
  }

  const items = kinds.map(({ kind, title, paid }) => ({
    label: paid ? `${title} (makes calls)` : title,
    run: () => {
      setOpened(nextKey(keys));
      write([...scorers, { kind }]);
    },
  }));
  return (
    <Section title="This row’s checks">
      {scorers.map(card)}
      <p className="note">
        {holdsNone
          ? "To add one, make the metadata an object."
          : "They count as one scorer, which passes if all of them do."}
      </p>
      <div>
        <Menu
          button={{ small: true, icon: Plus, children: "Add a check", disabled: holdsNone || !items.length }}
          items={items}
        />
      </div>
    </Section>
  );
}
