import { Ellipsis, Flag, ListChecks, Pencil, Plus, RotateCw, X } from "lucide-react";
import { mutate } from "../../../api/client";
import { ChooseScorersDocument, ScorerChoicesDocument } from "../../../api/generated";
import { useData } from "../../../api/useData";
import { Badge } from "../../../ui/Badge";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { EmptyState } from "../../../ui/EmptyState";
import { Loaded } from "../../../ui/Loaded";
import { Menu } from "../../../ui/Menu";
import { Panel } from "../../../ui/Panel";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { ScorerDialog } from "./ScorerDialog";
import { ScorerPicker } from "./ScorerPicker";

const needs = "playground.update";

export function ScorersPanel({ model }: { model: BoardModel }) {
  const { id: boardId, scorers } = useBoard(model);
  const choices = useData(ScorerChoicesDocument, {});

  const choose = (change: (ids: string[]) => string[]) =>
    model.editor.rewrite((board) => {
      const scorerIds = [...new Set(change(board.scorers.map(({ id }) => id)))];
      return mutate(ChooseScorersDocument, { input: { boardId, scorerIds, ifVersion: board.version } });
    });

  return (
    <Panel title="Scorers" onClose={() => model.opened.set(null)}>
      <Loaded from={choices}>
        {({ scorerKinds: kinds, scorers: saved }) => {
          const picker = (
            <ScorerPicker
              kinds={kinds}
              saved={saved.nodes}
              chosenIds={scorers.map(({ id }) => id)}
              onChoose={(id) => choose((ids) => [...ids, id])}
            />
          );
          const add = (
            <Button
              variant={scorers.length ? "plain" : "primary"}
              icon={Plus}
              needs={needs}
              onClick={() => openDialog(picker)}
            >
              Add a scorer
            </Button>
          );
          if (!scorers.length) {
            return (
              <EmptyState icon={ListChecks} title="No scorer yet" actions={add}>
                A scorer checks each answer. With one, the board can tell which column is better, and how
                surely.
              </EmptyState>
            );
          }
          return (
            <div className="stack">
              {scorers.map((scorer, at) => {
                const kind = kinds.find((one) => one.kind === scorer.kind);
                return (
                  <div key={scorer.id} className="block row">
                    <div className="grow">
                      <div className="row">
                        <strong className="truncate">{scorer.name}</strong>
                        {at === 0 && <Badge tone="info">decides</Badge>}
                      </div>
                      <span className="note">
                        {kind?.title ?? scorer.kind}, version {scorer.version}
                      </span>
                    </div>
                    {kind && (
                      <Button
                        variant="quiet"
                        small
                        icon={Pencil}
                        label={`Edit ${scorer.name}`}
                        needs={needs}
                        onClick={() => openDialog(<ScorerDialog kind={kind} subject={scorer} />)}
                      />
                    )}
                    <Menu
                      align="end"
                      button={{
                        variant: "quiet",
                        small: true,
                        icon: Ellipsis,
                        label: `Options of ${scorer.name}`,
                        needs,
                      }}
                      items={[
                        {
                          label: "Let it decide",
                          icon: Flag,
                          disabled: at === 0,
                          run: () => choose((ids) => [scorer.id, ...ids]),
                        },
                        {
                          label: "Take off the board",
                          icon: X,
                          run: () => choose((ids) => ids.filter((id) => id !== scorer.id)),
                        },
                      ]}
                    />
                  </div>
                );
              })}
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
          );
        }}
      </Loaded>
    </Panel>
  );
}
