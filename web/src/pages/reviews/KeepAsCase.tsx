import { Scale } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { RuleCaseFromCellDocument, type RuleChoiceFragment } from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { toast } from "../../ui/toasts";
import { addOrAsk } from "../rules/contradiction";
import { RulePicker } from "../rules/RulePicker";

function keep(input: { cellId: string; scorerId?: string; ruleId?: string }) {
  return addOrAsk(async (replace) => {
    const { testCase } = await submit("The test case", RuleCaseFromCellDocument, { ...input, replace });
    if (!testCase?.rule) return;
    toast(
      <>
        This answer is now a test case of <Link to={`/rules/${testCase.rule.id}`}>{testCase.rule.name}</Link>.
      </>,
    );
  });
}

function RuleDialog({ cellId }: { cellId: string }) {
  const [rule, setRule] = useState<RuleChoiceFragment>();
  return (
    <EditDialog
      title="Make a test case"
      description="The case expects ALLOW if people found this answer good, and DENY if they found it bad."
      submit="Add the case"
      disabled={!rule}
      onSubmit={() => keep({ cellId, ruleId: rule?.id })}
    >
      <RulePicker value={rule} onChange={setRule} />
    </EditDialog>
  );
}

/** The case expects what people said of the cell. Without a rule's scorer, it asks which rule is meant. */
export function KeepAsCase({ cellId, ruleScorerId }: { cellId: string; ruleScorerId?: string }) {
  return (
    <Button
      small
      icon={Scale}
      needs={["playground.create", "playground.update", "dataset.read_body"]}
      onClick={() =>
        ruleScorerId ? keep({ cellId, scorerId: ruleScorerId }) : openDialog(<RuleDialog cellId={cellId} />)
      }
    >
      {ruleScorerId ? "Make a test case" : "Make a test case…"}
    </Button>
  );
}
