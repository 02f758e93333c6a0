import { useState } from "react";
import { Link } from "react-router";
import {
  type BoardSetupFragment,
  CellInFullDocument,
  type ExpectedVerdict,
  RuleCaseFromCellDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { LongText } from "../../parts/LongText";
import { words } from "../../text/format";
import { Select, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { toast } from "../../ui/toasts";
import { addOrAsk } from "./contradiction";
import { EXPECTATIONS } from "./terms";

export function CorrectionDialog({ board, cellId }: { board: BoardSetupFragment; cellId: string }) {
  const cell = useData(CellInFullDocument, { id: cellId });
  const [chosen, setChosen] = useState<{ scorerId?: string; verdict?: ExpectedVerdict }>({});
  const [name, setName] = useState("");
  const scores = (cell.data?.cell?.scores ?? []).filter(({ scorerId }) =>
    board.scorers.some(({ id, kind }) => id === scorerId && kind === "rule"),
  );
  const score = scores.find(({ scorerId }) => scorerId === chosen.scorerId) ?? scores[0];
  const expectedVerdict = chosen.verdict ?? (score?.label === "DENY" ? "ALLOW" : "DENY");

  async function add(replace: boolean) {
    const { testCase } = await submit("The test case", RuleCaseFromCellDocument, {
      cellId,
      scorerId: score?.scorerId,
      expectedVerdict,
      name: name.trim() || null,
      replace,
    });
    if (!testCase?.rule) return;
    toast(
      <>
        {replace ? "Replaced the verdict of" : "This answer is now"} a test case of{" "}
        <Link to={`/rules/${testCase.rule.id}`}>{testCase.rule.name}</Link>.
      </>,
    );
  }

  return (
    <EditDialog
      title="Make a test case"
      description="The rule keeps this answer with the right verdict, and every judge is tested on it."
      submit="Add the case"
      disabled={!score}
      onSubmit={() => addOrAsk(add)}
    >
      <Loaded from={cell}>
        {() =>
          score ? (
            <>
              {scores.length > 1 && (
                <Select
                  label="Rule"
                  options={scores.map(({ scorerId, scorerName }) => ({ value: scorerId, label: scorerName }))}
                  value={score.scorerId}
                  onChange={(scorerId) => setChosen({ scorerId })}
                />
              )}
              <Section
                title={score.label ? `The judge said: ${words(score.label)}` : "The judge gave no verdict"}
              >
                {score.reasoning && <LongText text={score.reasoning} />}
              </Section>
              <Select
                label="The right verdict"
                autoFocus
                options={EXPECTATIONS}
                value={expectedVerdict}
                onChange={(verdict) => setChosen({ ...chosen, verdict })}
              />
              <TextField
                label="Name"
                placeholder="The cell's column and row"
                value={name}
                onChange={setName}
              />
            </>
          ) : (
            <Notice>No rule has judged this cell yet. Score the board's outputs first.</Notice>
          )
        }
      </Loaded>
    </EditDialog>
  );
}
