import { useEffect, useState } from "react";
import { BoardSlicesDocument, ChooseSlicesDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useStore } from "../../../api/store";
import { useData } from "../../../api/useData";
import { Breakdown } from "../../../parts/slices/Breakdown";
import { toggled } from "../../../parts/slices/names";
import { useLastAnswer } from "../../../parts/slices/useLastAnswer";
import { isRate } from "../../../parts/summaryText";
import { Loaded } from "../../../ui/Loaded";
import { toastError } from "../../../ui/toasts";
import { type BoardModel, useBoard } from "../state/BoardModel";

/** An editor's pick is saved with the board. Anyone else's lasts while this is open. */
export function BoardSlices({ model }: { model: BoardModel }) {
  const { id, scorers, sliceBy } = useBoard(model);
  const summaries = useStore(model.summaries);
  const filter = useStore(model.rows.filter);
  const editable = useCan("playground.update");
  const [picked, setPicked] = useState<string[] | null>(null);
  const read = useLastAnswer(useData(BoardSlicesDocument, { id, by: picked }));
  const { refresh } = read;
  useEffect(() => model.summaries.subscribe(refresh), [model, refresh]);

  const save = (field: string) =>
    model.editor.perform("The choice of slices", (send) =>
      model.editor.rewrite((board) =>
        send(ChooseSlicesDocument, {
          boardId: id,
          sliceBy: toggled(board.sliceBy, field),
          ifVersion: board.version,
        }),
      ),
    );
  const by = picked ?? sliceBy;
  return (
    <section className="verdict-details" aria-label="Slices" tabIndex={0}>
      <Loaded from={read}>
        {({ sliced }) =>
          sliced && (
            <Breakdown
              {...{ sliced, by }}
              summaries={summaries ?? []}
              scorers={scorers.map((scorer) => ({ ...scorer, rate: isRate(scorer.scale) }))}
              onToggle={(field) =>
                editable ? void save(field).catch(toastError) : setPicked(toggled(by, field))
              }
              chosen={filter.slice}
              onChoose={(slice) => model.rows.narrow({ ...filter, slice })}
            />
          )
        }
      </Loaded>
    </section>
  );
}
