import { useEffect, useRef } from "react";
import type { BoardColumnFragment } from "../../../api/generated";
import { usePart } from "../../../api/store";
import { useDraft } from "../../../edits/useDraft";
import { useFunctions } from "../../../parts/FunctionPicker";
import { Letter } from "../../../parts/Letter";
import { contentText } from "../../../parts/Messages";
import { type ProviderChoice, providerOf, useProvidersWith } from "../../../parts/ModelPicker";
import { TemplateText } from "../../../parts/Template";
import { words } from "../../../text/format";
import { asText } from "../../../text/json";
import { Badge } from "../../../ui/Badge";
import { ColumnMenu } from "../columns/ColumnMenu";
import { functionOf } from "../columns/FunctionParams";
import type { BoardModel } from "../state/BoardModel";
import { ColumnSummary } from "../verdict/ColumnSummary";

const PROMPT_CHARACTERS = 300;

function sourceOf(column: BoardColumnFragment, providers: ProviderChoice[] | undefined): string {
  if (column.kind === "RECORDED") return "Recorded outputs";
  if (column.kind === "TARGET") return `Target · ${column.target?.name ?? "deleted"}`;
  if (column.kind === "OTHER") return [words(column.kindName), column.model].filter(Boolean).join(" · ");
  if (!providers) return column.model ?? "";
  const provider = providerOf(providers, column.providerId);
  const model = column.model ?? provider?.defaultModel;
  return [model ?? "No model yet", provider?.name].filter(Boolean).join(" · ");
}

function FunctionSource({ name }: { name: string }) {
  const { offline } = useFunctions("COLUMN", name);
  return (
    <>
      {offline && <Badge tone="warn">Offline</Badge>} Function · {name || "none yet"}
    </>
  );
}

interface Props {
  model: BoardModel;
  column: BoardColumnFragment;
  providers: ProviderChoice[] | undefined;
}

export function ColumnHead({ model, column, providers }: Props) {
  const fields = useDraft(model.editor.columnDraft(column), column);
  const isFunction = column.kindName === "function";
  const params = isFunction && Object.keys(fields.params ?? {}).length ? asText(fields.params) : null;
  const prompt =
    params ?? fields.output ?? (fields.messages ?? []).map(({ content }) => contentText(content)).join(" ");
  const source = sourceOf(fields, useProvidersWith(providers, fields.providerId));
  const head = useRef<HTMLDivElement>(null);
  const opened = usePart(model.opened, (panel) => panel?.kind === "column" && panel.columnId === column.id);
  useEffect(() => {
    if (opened) head.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [opened]);
  return (
    <div ref={head} role="columnheader" className="column-head" data-opened={opened || undefined}>
      <button
        type="button"
        className="column-setup"
        title={`Edit column ${column.letter}`}
        onClick={() => model.opened.set({ kind: "column", columnId: column.id })}
      >
        <span className="column-title">
          <Letter letter={column.letter} />
          <span className="truncate">{fields.name}</span>
        </span>
        <span className="muted truncate">
          {isFunction ? <FunctionSource name={functionOf(fields)} /> : source}
        </span>
        <span className="column-prompt">
          <TemplateText source={prompt.slice(0, PROMPT_CHARACTERS)} />
        </span>
      </button>
      <ColumnMenu model={model} column={column} />
      <ColumnSummary model={model} columnId={column.id} />
    </div>
  );
}
