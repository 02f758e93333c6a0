import { ArrowLeftRight } from "lucide-react";
import { Link, useParams, useSearchParams } from "react-router";
import {
  ComparedRunRowsDocument,
  RunComparisonDocument,
  type RunComparisonQuery,
  type RunComparisonQueryVariables,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { runName } from "../../parts/runName";
import { NotFound } from "../../shell/ErrorPages";
import { Select } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { ComparedColumns, useRowChoice } from "../experiments/ComparedColumns";

interface Props {
  comparison: NonNullable<RunComparisonQuery["compareRuns"]>;
  variables: RunComparisonQueryVariables;
  onChoose: (search: Record<string, string>) => void;
}

function Comparison({ comparison, variables, onChoose }: Props) {
  const choice = useRowChoice();
  const page = useData(ComparedRunRowsDocument, { ...variables, ...choice.variables });
  const side = (role: "baseline" | "candidate") => {
    const [run, { column }] = [comparison[role], comparison[`${role}Summary`]];
    return {
      run,
      name: runName(run),
      // A summary's letter is its place in this comparison, and not in its run.
      letter: run.columns.find(({ id }) => id === column.id)?.letter ?? "",
      options: run.columns.map(({ letter, name }) => ({ value: letter, label: name })),
      title: (
        <Link to={`/runs/${run.id}`}>
          {column.name}, {runName(run)}
        </Link>
      ),
    };
  };
  const [before, after] = [side("baseline"), side("candidate")];
  const chosen = { from: before.letter, to: after.letter };
  const board = after.run.board;
  const actions = (
    <Link
      className="button plain"
      to={`/runs/${before.run.id}/against/${after.run.id}?from=${chosen.to}&to=${chosen.from}`}
    >
      <ArrowLeftRight aria-hidden /> Swap
    </Link>
  );
  const description = board && <Link to={`/boards/${board.id}/history`}>The board’s history</Link>;

  return (
    <ComparedColumns
      title="Two runs"
      sides={[before, after]}
      onScorer={(scorer) => onChoose({ ...chosen, scorer })}
      {...{ description, actions, comparison, choice, page }}
    >
      {before.options.length + after.options.length > 2 && (
        <div className="row wrap results-filters">
          <Select
            label="Baseline’s column"
            options={before.options}
            value={chosen.from}
            onChange={(from) => onChoose({ ...chosen, from })}
          />
          <Select
            label="Candidate’s column"
            options={after.options}
            value={chosen.to}
            onChange={(to) => onChoose({ ...chosen, to })}
          />
        </div>
      )}
    </ComparedColumns>
  );
}

export function RunComparisonPage() {
  const { baselineId = "", candidateId = "" } = useParams();
  const [search, setSearch] = useSearchParams();
  const variables = {
    baselineId,
    candidateId,
    from: search.get("from"),
    to: search.get("to"),
    scorerId: search.get("scorer"),
  };
  return (
    <Loaded from={useData(RunComparisonDocument, variables)}>
      {({ compareRuns }) =>
        compareRuns ? (
          <Comparison
            key={JSON.stringify(variables)}
            comparison={compareRuns}
            variables={variables}
            onChoose={setSearch}
          />
        ) : (
          <NotFound what="run" />
        )
      }
    </Loaded>
  );
}
