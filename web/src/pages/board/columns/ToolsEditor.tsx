import { Library, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { type BoardColumnFragment, ToolListDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { EndpointPicker } from "../../../parts/EndpointPicker";
import { FunctionPicker } from "../../../parts/FunctionPicker";
import { TemplateEditor } from "../../../parts/Template";
import { useSearch } from "../../../parts/useSearch";
import { asText, type JsonObject } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { JsonField, NumberField, Select, TextArea } from "../../../ui/fields";
import { Section } from "../../../ui/Page";
import { SearchMenu } from "../../../ui/Picker";
import { Prose } from "../../../ui/Prose";
import { nextKey, useListKeys } from "../../../ui/useListKeys";
import { NameField, ToolArguments } from "./ToolArguments";
import { freeName, listOf, objectOf, renamed, toolName } from "./tools";

const SOURCES = [
  { value: "none", label: "None", start: undefined },
  { value: "template", label: "A template", start: "" },
  { value: "target", label: "An endpoint", start: { target: "" } },
  { value: "function", label: "A function", start: { function: "" } },
];

function sourceOf(result: unknown): string {
  return typeof result === "string" ? "template" : (Object.keys(objectOf(result))[0] ?? "none");
}

interface ResultProps {
  name: string;
  value: unknown;
  /** Whether any of the column's tools has a result. */
  answering: boolean;
  onChange: (result: unknown) => void;
}

function Result({ name, value, answering, onChange }: ResultProps) {
  const source = sourceOf(value);
  const reference = asText(objectOf(value)[source]);
  const without = answering ? "The model gets an error." : "The call is recorded, and the cell ends.";
  return (
    <>
      <Select
        label="Result"
        hint={source === "none" ? without : undefined}
        options={SOURCES}
        value={source}
        onChange={(chosen) => onChange(SOURCES.find((one) => one.value === chosen)?.start)}
      />
      {source === "template" && (
        <div className="stack tight">
          <TemplateEditor label={`Result of ${name}`} value={asText(value)} onChange={onChange} />
          <p className="note">
            <Prose text="It reads the row, and `{{arguments.NAME}}`." />
          </p>
        </div>
      )}
      {source === "target" && (
        <EndpointPicker purpose="TARGET" value={reference} onChange={(target) => onChange({ target })} />
      )}
      {source === "function" && (
        <FunctionPicker role="TOOL" value={reference} onChange={(chosen) => onChange({ function: chosen })} />
      )}
    </>
  );
}

interface Props {
  fields: BoardColumnFragment;
  /** Whether the column's kind gives tools' results back to the model. */
  answers: boolean;
  edit: (changes: Partial<BoardColumnFragment>) => void;
}

/** A column's tools, and what answers each. */
export function ToolsEditor({ fields, answers, edit }: Props) {
  const library = useSearch(ToolListDocument, useCan("playground.list") ? {} : null, ({ list }) => list);
  const [tools, results] = [listOf(fields.tools), objectOf(fields.toolResults)];
  const names = tools.map(toolName);
  const answering = Object.keys(results).length > 0;
  const keys = useListKeys(names);
  const [opened, setOpened] = useState<number>();

  const withResults = (given: JsonObject) =>
    answers ? { toolResults: Object.keys(given).length ? given : null } : {};

  function add(tool: unknown) {
    setOpened(nextKey(keys));
    edit({ tools: [...tools, tool] });
  }

  function remove(at: number, name: string) {
    const left = tools.filter((_, place) => place !== at);
    edit({ tools: left.length ? left : null, ...withResults(renamed(results, name, null)) });
  }

  const result = (name: string) => (
    <Result
      {...{ name, answering }}
      value={Object.hasOwn(results, name) ? results[name] : undefined}
      onChange={(value) =>
        edit(withResults(value === undefined ? renamed(results, name, null) : { ...results, [name]: value }))
      }
    />
  );

  function card(tool: unknown, at: number) {
    const [name, own] = [toolName(tool), objectOf(objectOf(tool).function)];
    const key = keys[at];
    const changed = (changes: JsonObject) => ({
      tools: tools.with(at, { ...objectOf(tool), function: { ...own, ...changes } }),
    });
    return (
      <details
        key={key}
        className="setting-card"
        aria-label={`Tool ${at + 1}`}
        open={key === opened}
        onToggle={({ currentTarget }) =>
          currentTarget.open ? setOpened(key) : setOpened((now) => (now === key ? undefined : now))
        }
      >
        <summary className="mono text">{name || `Tool ${at + 1}`}</summary>
        {key === opened && (
          <div className="stack">
            <NameField
              label="Tool’s name"
              value={name}
              taken={names}
              onChange={(to) =>
                edit({ ...changed({ name: to }), ...withResults(renamed(results, name, to)) })
              }
            />
            <TextArea
              label="What it does"
              rows={2}
              value={asText(own.description)}
              onChange={(typed) => edit(changed({ description: typed || undefined }))}
            />
            <ToolArguments
              schema={objectOf(own.parameters)}
              onChange={(parameters) => edit(changed({ parameters }))}
            />
            {answers && result(name)}
            <div>
              <Button small icon={Trash2} onClick={() => remove(at, name)}>
                Remove the tool
              </Button>
            </div>
          </div>
        )}
      </details>
    );
  }

  const blank = { name: freeName("tool", names), parameters: { type: "object", properties: {} } };
  const items = library.items.map(({ name, definition }) => ({
    label: name,
    disabled: names.includes(toolName(definition)),
    run: () => add(definition),
  }));
  return (
    <Section title="Tools">
      {tools.map(card)}
      {Object.keys(results)
        .filter((name) => !names.includes(name))
        .map((name) => (
          <div key={name} className="setting-card stack">
            <p className="note text">
              No tool is called <span className="mono">{name}</span>, but it has a result.
            </p>
            {result(name)}
          </div>
        ))}
      <div className="row wrap">
        <Button small icon={Plus} onClick={() => add({ type: "function", function: blank })}>
          Add a tool
        </Button>
        {(library.long || !!library.text || items.length > 0) && (
          <SearchMenu
            label="Search tools"
            search={library}
            button={{ small: true, icon: Library, children: "Add from the library" }}
            items={items}
          />
        )}
      </div>
      {(answering || fields.maxSteps !== null) && (
        <NumberField
          label="Max steps"
          hint="The most model calls for one message of the user’s."
          placeholder="8"
          min={1}
          step={1}
          value={fields.maxSteps}
          onChange={(maxSteps) => edit({ maxSteps })}
        />
      )}
      <details>
        <summary className="note">Edit as JSON</summary>
        <JsonField
          label="Tools"
          hint="In OpenAI's form."
          rows={tools.length ? 10 : 2}
          value={fields.tools}
          onChange={(given) => edit({ tools: given })}
        />
      </details>
    </Section>
  );
}
