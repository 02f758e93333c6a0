import { Plus, Table2, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { query } from "../../api/client";
import {
  type BoardColumnFragment,
  BoardsToRunDocument,
  ExperimentEstimateDocument,
  RunExperimentDocument,
  type SuiteVersionFactsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { DOLLAR_BUDGET, REPEATS, TOKEN_BUDGET } from "../../parts/bounds";
import { FormEstimate } from "../../parts/Estimate";
import { Letter } from "../../parts/Letter";
import { ModelPicker } from "../../parts/ModelPicker";
import { useSearch } from "../../parts/useSearch";
import { plural } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { JsonField, NumberField, TextField } from "../../ui/fields";
import { SearchMenu } from "../../ui/Picker";
import { settingsOf } from "../board/columns/edits";
import { message, MessagesEditor } from "../board/columns/MessagesEditor";
import { sideBySide } from "../experiments/addresses";

const MOST_VARIANTS = 6;

type Variant = Pick<BoardColumnFragment, "name" | "providerId" | "model" | "messages" | "params">;

function variantsOf(columns: readonly BoardColumnFragment[]): Variant[] {
  return columns.filter(({ kind, messages }) => kind === "PROMPT" || messages?.length).map(settingsOf);
}

interface EditorProps {
  at: number;
  value: Variant;
  onChange: (value: Variant) => void;
  onRemove?: () => void;
}

function VariantEditor({ at, value, onChange, onRemove }: EditorProps) {
  const letter = String.fromCharCode("A".charCodeAt(0) + at);
  const edit = (changes: Partial<Variant>) => onChange({ ...value, ...changes });
  return (
    <div className="card stack" role="group" aria-label={`Variant ${letter}`}>
      <div className="row">
        <Letter letter={letter} />
        <input
          aria-label="Variant name"
          required
          value={value.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
        {at === 0 && <Badge>baseline</Badge>}
        <Button
          variant="quiet"
          small
          icon={Trash2}
          label={`Remove variant ${letter}`}
          disabled={!onRemove}
          onClick={onRemove}
        />
      </div>
      <div className="columns">
        <div className="stack tight">
          <MessagesEditor value={value.messages ?? []} onChange={(messages) => edit({ messages })} />
        </div>
        <div className="stack">
          <ModelPicker value={value} onChange={edit} />
          <JsonField
            label="Parameters"
            rows={2}
            placeholder={'{"temperature": 0}'}
            value={value.params}
            onChange={(params) => edit({ params })}
          />
        </div>
      </div>
    </div>
  );
}

export function RunDialog({ version, template }: { version: SuiteVersionFactsFragment; template: string }) {
  const navigate = useNavigate();
  const boards = useSearch(
    BoardsToRunDocument,
    useCan("playground.list") ? {} : null,
    ({ boards }) => boards,
  );
  const first: Variant = {
    name: "Variant 1",
    providerId: null,
    model: null,
    messages: [message("user", template)],
    params: null,
  };
  const [variants, setVariants] = useState([first]);
  const [name, setName] = useState("");
  const [repeats, setRepeats] = useState<number | null>(1);
  const [tokenBudget, setTokenBudget] = useState(version.tokenBudget);
  const [usd, setUsd] = useState<number | null>(null);
  const work = { suiteVersionId: version.id, variants, repeats: repeats ?? 1 };

  async function start() {
    const { run } = await submit("The experiment", RunExperimentDocument, {
      ...work,
      budget: { tokens: tokenBudget, usd: usd?.toFixed(9) },
      name: name.trim() || null,
    });
    if (run) await navigate(sideBySide(run));
  }

  const copies = boards.items.map(({ name, columns }) => {
    const found = variantsOf(columns);
    return {
      label: name,
      hint: plural(found.length, "prompt"),
      disabled: !found.length,
      run: () => setVariants(found),
    };
  });
  return (
    <EditDialog
      wide
      title="Run an experiment"
      description={`Each variant answers the ${plural(version.rowCount, "row")} of version ${version.number} afresh. The suite stays as it is.`}
      submit="Run"
      onSubmit={start}
    >
      <div className="columns">
        <TextField label="Name" placeholder="The suite's" value={name} onChange={setName} />
        <NumberField
          label="Budget, in dollars"
          hint="This, a token budget, or both."
          {...DOLLAR_BUDGET}
          value={usd}
          onChange={setUsd}
        />
        <NumberField
          label="Token budget"
          hint="Shared equally, judges included."
          placeholder={version.tokenBudget?.toString()}
          required={usd === null && version.tokenBudget === null}
          {...TOKEN_BUDGET}
          value={tokenBudget}
          onChange={setTokenBudget}
        />
        <NumberField label="Repeats" {...REPEATS} value={repeats} onChange={setRepeats} />
      </div>
      {variants.map((variant, at) => (
        <VariantEditor
          key={at}
          at={at}
          value={variant}
          onChange={(changed) => setVariants(variants.with(at, changed))}
          onRemove={variants.length > 1 ? () => setVariants(variants.toSpliced(at, 1)) : undefined}
        />
      ))}
      <div className="row">
        <Button
          icon={Plus}
          disabled={variants.length >= MOST_VARIANTS}
          onClick={() =>
            setVariants([
              ...variants,
              { ...(variants.at(-1) ?? first), name: `Variant ${variants.length + 1}` },
            ])
          }
        >
          Add a variant
        </Button>
        <SearchMenu
          label="Search boards"
          search={boards}
          button={{
            icon: Table2,
            needs: ["dataset.read_body", "playground.list"],
            children: "Use a board's prompts",
          }}
          items={copies}
        />
      </div>
      <FormEstimate
        about={work}
        read={() => query(ExperimentEstimateDocument, { input: work })}
        usd={usd}
        tokens={tokenBudget ?? version.tokenBudget}
      />
    </EditDialog>
  );
}
