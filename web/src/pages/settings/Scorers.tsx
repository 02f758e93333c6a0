import { ListChecks, Trash2 } from "lucide-react";
import { Link } from "react-router";
import { ScorerKindsDocument, ScorerListDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { count } from "../../text/format";
import { Button } from "../../ui/Button";
import { askToDeleteScorer } from "../board/scorers/deleting";
import { EditScorer } from "../board/scorers/ScorerDialog";

export function Scorers() {
  const { variables, ...paging } = useListPaging();
  const kinds = useData(ScorerKindsDocument, {}).data?.scorerKinds;
  const kindOf = (name: string) => kinds?.find(({ kind }) => kind === name);
  const manages = useCan("provider.manage");
  return (
    <ListPage
      title="Scorers"
      description="The saved checks and judges, which any board or suite can use."
      from={useData(ScorerListDocument, variables)}
      {...paging}
      columns={[
        { header: "Name", cell: ({ name }) => <strong>{name}</strong> },
        {
          header: "Kind",
          cell: ({ kind, rule }) => (
            <>
              {kindOf(kind)?.title ?? kind} {rule && <Link to={`/rules/${rule.id}`}>{rule.name}</Link>}
            </>
          ),
        },
        { header: "Version", kind: "number", cell: ({ version }) => count(version) },
        { header: "Boards", kind: "number", cell: ({ boardCount }) => count(boardCount) },
        {
          header: "Actions",
          kind: "actions",
          cell: (scorer) => {
            const kind = kindOf(scorer.kind);
            return (
              <>
                {kind && <EditScorer {...{ kind, scorer }} />}
                <Button
                  variant="quiet"
                  small
                  icon={Trash2}
                  label={`Delete ${scorer.name}`}
                  needs="playground.delete"
                  disabled={!scorer.usable && !manages}
                  onClick={() => askToDeleteScorer(scorer)}
                />
              </>
            );
          },
        },
      ]}
      empty={{ icon: ListChecks, title: "No scorer yet", children: "Make one under Scorers on a board." }}
    />
  );
}
