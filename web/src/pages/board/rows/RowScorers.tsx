import { Pencil, Plus, X } from "lucide-react";
import { useState } from "react";
import { ScorerKindsDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useData } from "../../../api/useData";
import { useFieldFault } from "../../../edits/useUnsaved";
import { asText, isObject, type JsonObject } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { JsonField, TextField } from "../../../ui/fields";
import { Menu } from "../../../ui/Menu";
import { Notice } from "../../../ui/Notice";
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

/** It has no form, since it holds other checks. */
const GROUP = "group";

const fieldsOf = (scorer: unknown): JsonObject => (isObject(scorer) ? scorer : { kind: scorer });

interface Props {
  metadata: unknown;
  onChange: (metadata: unknown) => void;
}

export function RowScorers({ metadata, onChange }: Props) {
  const listed = useData(ScorerKindsDocument, useCan("playground.list") ? {} : null).data?.scorerKinds;
  const kinds = listed?.filter(({ allowedInRows }) => allowedInRows) ?? [];
  const { scorers: stored, rest } = splitMetadata(metadata);
  // The server refuses a check that lacks a required setting, so a new one waits here until it is whole.
  const [started, setStarted] = useState<JsonObject>();
  const scorers = started ? [...stored, started] : stored;
  const keys = useListKeys(scorers, (one, other) => fieldsOf(one).kind === fieldsOf(other).kind);
  const [opened, setOpened] = useState<number>();
  const holdsNone = rest != null && !isObject(rest);

  function lacking(scorer: JsonObject): string | undefined {
    const schema = kinds.find(({ kind }) => kind === scorer.kind)?.configSchema as ConfigSchema | undefined;
    const name = schema?.required?.find((one) => !(one in scorer));
    return name && `Fill in “${schema?.properties[name]?.title ?? name}” to save this check.`;
  }

  const failure = started && lacking(started);
  const discard = () => setStarted(undefined);
  useFieldFault("Add a check", failure ? { failure, shownInPlace: true, discard } : undefined);

  /** Without `scorer`, it removes the one at that place. */
  function write(at: number, scorer?: JsonObject) {
    if (at === stored.length) {
      const waits = !scorer || lacking(scorer);
      setStarted(waits ? scorer : undefined);
      if (waits) return;
    }
    onChange(joinMetadata(scorer ? stored.toSpliced(at, 1, scorer) : stored.toSpliced(at, 1), rest));
  }

  function card(scorer: unknown, at: number) {
    const { kind, name, ...config } = fieldsOf(scorer);
    const key = keys[at];
    const known = kinds.find((one) => one.kind === kind);
    const put = (fields: JsonObject) => write(at, { kind, name, ...fields });
    return (
      <div key={key} className="setting-card stack" role="group" aria-label={`Check ${at + 1}`}>
        <div className="row">
          <strong>{known?.title ?? (kind === GROUP ? "Group" : asText(kind))}</strong>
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
          <Button variant="quiet" small icon={X} label={`Remove check ${at + 1}`} onClick={() => write(at)} />
        </div>
        {key === opened && (
          <>
            {known ? (
              <SchemaForm
                schema={withoutModel(known.configSchema as ConfigSchema)}
                value={config}
                onChange={put}
              />
            ) : (
              <JsonField
                label="Settings"
                hint={kind === GROUP ? "Its scorers, and a threshold for their weighted mean." : undefined}
                objectOnly
                rows={8}
                value={config}
                onChange={(fields) => put(isObject(fields) ? fields : {})}
              />
            )}
            <TextField
              label="Name"
              hint="What a failure calls it."
              placeholder={asText(kind)}
              value={asText(name)}
              onChange={(typed) => put({ ...config, name: typed || undefined })}
            />
          </>
        )}
      </div>
    );
  }

  const item = (label: string, scorer: JsonObject) => ({
    label,
    run: () => {
      setOpened(started ? keys.at(-1) : nextKey(keys));
      write(stored.length, scorer);
    },
  });
  // Scripts run only from a board file, and an embedding needs a `using`, which a group's settings can give.
  const items = kinds
    .filter(({ kind }) => kind !== "script" && kind !== "similarity")
    .map(({ kind, title, paid }) => item(paid ? `${title} (makes calls)` : title, { kind }));
  if (items.length) items.push(item("Group with a threshold", { kind: GROUP, threshold: 0.5, scorers: [] }));
  return (
    <Section title="This row’s checks">
      {scorers.map(card)}
      {failure && <Notice>{failure}</Notice>}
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
