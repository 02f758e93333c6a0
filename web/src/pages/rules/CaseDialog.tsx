import { useState } from "react";
import { mutate } from "../../api/client";
import { EditRuleCaseDocument, NewRuleCaseDocument, type RuleCaseFragment } from "../../api/generated";
import { LongText } from "../../parts/LongText";
import { FormDialog } from "../../ui/Dialog";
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
  const [name, setName] = useState(testCase.name ?? "");
  const [inputType, setInputType] = useState(testCase.inputType ?? "FACTS");
  const [sampleInput, setSampleInput] = useState(testCase.sampleInput ?? "");
  const [expectedVerdict, setExpectedVerdict] = useState(testCase.expectedVerdict ?? "DENY");

  async function save() {
    const fields = { name, inputType, sampleInput, expectedVerdict };
    if (id) return mutate(EditRuleCaseDocument, { input: { id, ...fields, reviewed: true } });
    await addOrAsk(async (replace) => {
      await mutate(NewRuleCaseDocument, { input: { ruleId, ...fields, replace } });
      toast(replace ? "Replaced the verdict of the test case." : "Added the test case.");
    });
  }

  return (
    <FormDialog
      wide
      title={id ? "Test case" : "Add a test case"}
      description={reviewed === false && "A model wrote this case. Check its expected verdict."}
      submit={!id ? "Add" : reviewed ? "Save" : "Save and accept"}
      needs={id ? "playground.update" : "playground.create"}
      onSubmit={save}
    >
      <div className="columns">
        <TextField label="Name" required value={name} onChange={setName} />
        <Select label="Type" options={INPUT_TYPES} value={inputType} onChange={setInputType} />
        <Select
          label="Expected verdict"
          options={EXPECTATIONS}
          value={expectedVerdict}
          onChange={setExpectedVerdict}
        />
      </div>
      <TextArea
        label="Sample"
        required
        rows={8}
        className="mono"
        spellCheck={false}
        hint={SAMPLE_HINTS[inputType]}
        value={sampleInput}
        onChange={setSampleInput}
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
    </FormDialog>
  );
}
