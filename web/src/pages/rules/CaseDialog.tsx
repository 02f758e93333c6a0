import { EditRuleCaseDocument, NewRuleCaseDocument, type RuleCaseFragment } from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { LongText } from "../../parts/LongText";
import { Select, TextArea, TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { toast } from "../../ui/toasts";
import { addOrAsk } from "./contradiction";
import { EXPECTATIONS, INPUT_TYPES, Judged, SAMPLE_HINTS } from "./terms";

interface Props {
  ruleId: string;
  /** With an id it is edited; otherwise it fills the fields of a new case. */
  testCase?: Partial<RuleCaseFragment>;
}

export function CaseDialog({ ruleId, testCase = {} }: Props) {
  const { id, reviewed, lastResult, lastReasoning, lastError } = testCase;
  const { name = "", inputType = "FACTS", expectedVerdict = "DENY" } = testCase;
  const fields = { name, inputType, expectedVerdict, sampleInput: testCase.sampleInput ?? "" };
  const form = useForm<typeof fields & { reviewed?: boolean }>("The test case", fields, (changes, send) =>
    send(EditRuleCaseDocument, { id: id ?? "", ...changes }),
  );

  async function save() {
    if (id) {
      if (!reviewed) form.draft.edit({ reviewed }, { reviewed: true });
      return form.save();
    }
    await addOrAsk(async (replace) => {
      await submit("The test case", NewRuleCaseDocument, { ruleId, ...form.values, replace });
      toast(replace ? "Replaced the verdict of the test case." : "Added the test case.");
    });
  }

  return (
    <EditDialog
      form={form}
      wide
      title={id ? "Test case" : "Add a test case"}
      description={reviewed === false && "A model wrote this case. Check its expected verdict."}
      submit={!id ? "Add" : reviewed ? "Save" : "Save and accept"}
      needs={id ? "playground.update" : "playground.create"}
      onSubmit={save}
    >
      <div className="columns">
        <TextField label="Name" required {...form.bind("name")} />
        <Select label="Type" options={INPUT_TYPES} {...form.bind("inputType")} />
        <Select label="Expected verdict" options={EXPECTATIONS} {...form.bind("expectedVerdict")} />
      </div>
      <TextArea
        label="Sample"
        required
        rows={8}
        className="mono"
        spellCheck={false}
        hint={SAMPLE_HINTS[form.values.inputType]}
        {...form.bind("sampleInput")}
      />
      {lastError && <Notice tone="bad">{`The last test gave no verdict. ${lastError.message}`}</Notice>}
      {lastResult && (
        <Section
          title="What the judge last said"
          actions={<Judged verdict={lastResult} right={testCase.passing === true} stale={testCase.stale} />}
        >
          {lastReasoning && <LongText text={lastReasoning} />}
        </Section>
      )}
    </EditDialog>
  );
}
