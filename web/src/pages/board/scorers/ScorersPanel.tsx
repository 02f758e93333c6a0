import { Ellipsis, Flag, ListChecks, Plus, RotateCw, Trash2, X } from "lucide-react";
import { Link } from "react-router";
import { ChooseScorersDocument, ScorerKindsDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useData } from "../../../api/useData";
import { Badge } from "../../../ui/Badge";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { EmptyState } from "../../../ui/EmptyState";
import { Menu } from "../../../ui/Menu";
import { Panel } from "../../../ui/Panel";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { askToDeleteScorer } from "./deleting";
import { EditScorer } from "./ScorerDialog";
import { ScorerPicker } from "./ScorerPicker";

const needs = "playground.update";

export function ScorersPanel({ model }: { model: BoardModel }) {
  const { id: boardId, scorers } = useBoard(model);
  const kinds = useData(ScorerKindsDocument, useCan("playground.list") ? {} : null).data?.scorerKinds;

  const choose = (change: (ids: string[]) => string[]) =>
    model.editor.perform("The choice of scorers", (send) =>
      model.editor.rewrite((board) => {
        const scorerIds = [...new Set(change(board.scorers.map(({ id }) => id)))];
        return send(ChooseScorersDocument, { boardId, scorerIds, ifVersion: board.version });
      }),
    );

  const add = (
    <Button
      variant={scorers.length ? "plain" : "primary"}
      icon={Plus}
      needs={[needs, "playground.list"]}
      disabled={!kinds}
      onClick={() =>
        openDialog(
          <ScorerPicker
            kinds={kinds ?? []}
            chosenIds={scorers.map(({ id }) => id)}
            onChoose={(id) => choose((ids) => [...ids, id])}
          />,
        )
      }
    >
      Add a scorer
    </Button>
  );

  const entry = (scorer: (typeof scorers)[number], at: number) => {
    const kind = kinds?.find((one) => one.kind === scorer.kind);
    return (
      <div key={scorer.id} className="block row">
        <div className="grow">
          <div className="row">
            <strong className="truncate">{scorer.name}</strong>
            {at === 0 && <Badge tone="info">decides</Badge>}
          </div>
          <span className="note">
            {kind?.title ?? scorer.kind}
            {scorer.rule && (
              <>
                {" "}
                <Link to={`/rules/${scorer.rule.id}`}>{scorer.rule.name}</Link>
              </>
            )}
            , version {scorer.version}
          </span>
        </div>
        {kind && <EditScorer {...{ kind, scorer }} />}
        <Menu
          align="end"
          button={{ variant: "quiet", small: true, icon: Ellipsis, label: `Options of ${scorer.name}` }}
          items={[
            {
              label: "Let it decide",
              icon: Flag,
              needs,
              disabled: at === 0,
              run: () => choose((ids) => [scorer.id, ...ids]),
            },
            {
              label: "Take off the board",
              icon: X,
              needs,
              run: () => choose((ids) => ids.filter((id) => id !== scorer.id)),
            },
            "divider",
            {
              label: "Delete…",
              icon: Trash2,
              needs: "playground.delete",
              danger: true,
              run: () => askToDeleteScorer(scorer),
            },
          ]}
        />
      </div>
    );
  };

  return (
    <Panel title="Scorers" onClose={() => model.opened.set(null)}>
      {scorers.length ? (
        <div className="stack">
          {scorers.map(entry)}
          <div className="row wrap">
            {add}
            <Button icon={ListChecks} needs={needs} onClick={() => model.runner.score()}>
              Score the present outputs
            </Button>
            {scorers.some(({ paid }) => paid) && (
              <Button
                icon={RotateCw}
                needs={needs}
                title="Pays for every score again, also where one could be reused"
                onClick={() => model.runner.score({ rescore: true })}
              >
                Score afresh
              </Button>
            )}
          </div>
          <p className="note">
            The first scorer decides the verdict. Scoring asks no column for a new answer.
          </p>
        </div>
      ) : (
        <EmptyState icon={ListChecks} title="No scorer yet" actions={add}>
          A scorer checks each answer. With one, the board can tell which column is better, and how surely.
        </EmptyState>
      )}
    </Panel>
  );
}
