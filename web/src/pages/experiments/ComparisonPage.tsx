import { ArrowLeftRight, Columns3 } from "lucide-react";
import { Link, useParams, useSearchParams } from "react-router";
import {
  ComparedRowsDocument,
  ExperimentComparisonDocument,
  type ExperimentComparisonQuery,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { ReportButton } from "../../parts/ReportButton";
import { NotFound } from "../../shell/ErrorPages";
import { Loaded } from "../../ui/Loaded";
import { against, sideBySide } from "./addresses";
import { ComparedColumns, useRowChoice } from "./ComparedColumns";
import { AssuranceBadge } from "./summaries";

interface Props {
  comparison: NonNullable<ExperimentComparisonQuery["compareExperiments"]>;
  onScorer: (scorerId: string) => void;
}

function Comparison({ comparison, onScorer }: Props) {
  const { baseline, candidate, baselineSummary, candidateSummary } = comparison;
  const scorerId = comparison.decidingCheck?.scorerId;
  const choice = useRowChoice();
  const page = useData(ComparedRowsDocument, {
    baselineId: baseline.id,
    candidateId: candidate.id,
    scorerId,
    ...choice.variables,
  });

  const side = ({ id, name, run }: typeof baseline) => ({
    name,
    run,
    title: <Link to={`/experiments/${id}`}>{name}</Link>,
    source: { experimentId: id },
  });
  const description = (
    <>
      {candidate.name}, against {baseline.name} <AssuranceBadge assurance={comparison.assurance} />
    </>
  );
  const actions = (
    <>
      <Link className="button plain" to={against(baseline, candidate)}>
        <ArrowLeftRight aria-hidden /> Swap
      </Link>
      {baseline.run.id === candidate.run.id && (
        <>
          <ReportButton of="runs" id={candidate.run.id} name={candidate.name} />
          <Link className="button plain" to={sideBySide(candidate.run)}>
            <Columns3 aria-hidden /> Side by side
          </Link>
        </>
      )}
    </>
  );

  return (
    <ComparedColumns
      title={`${candidateSummary.column.letter} against ${baselineSummary.column.letter}`}
      sides={[side(baseline), side(candidate)]}
      {...{ description, actions, comparison, choice, page, onScorer }}
    />
  );
}

export function ComparisonPage() {
  const { baselineId = "", candidateId = "" } = useParams();
  const [search, setSearch] = useSearchParams();
  return (
    <Loaded
      from={useData(ExperimentComparisonDocument, {
        baselineId,
        candidateId,
        scorerId: search.get("scorer"),
      })}
    >
      {({ compareExperiments }) =>
        compareExperiments ? (
          <Comparison comparison={compareExperiments} onScorer={(scorer) => setSearch({ scorer })} />
        ) : (
          <NotFound what="experiment" />
        )
      }
    </Loaded>
  );
}
