import {
  EditOrganizationDocument,
  OrganizationSettingsDocument,
  type OrganizationSettingsQuery,
} from "../../api/generated";
import { BROWSE, useCan, useViewer } from "../../api/session";
import { useData } from "../../api/useData";
import { FormNotices } from "../../edits/EditDialog";
import { useForm } from "../../edits/useForm";
import { Button } from "../../ui/Button";
import { Checkbox, DollarField, NumberField, Select } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { toast, toastError } from "../../ui/toasts";

const POLICIES = [
  { value: "FULL", label: "Full: prompts and answers too" },
  { value: "METADATA_ONLY", label: "Metadata only: timing, usage and cost" },
] as const;

function Form({ organization, serverAdmin }: OrganizationSettingsQuery["viewer"]) {
  const { credit = null, markupPercent = null, capturePolicy, allowPrivateAddresses } = organization;
  const form = useForm(
    "The organization",
    // Without `spend.read` the credit is unknown, and emptying its field must still count as a change.
    { credit: "credit" in organization ? credit : "", markupPercent, capturePolicy, allowPrivateAddresses },
    (changes, send) => send(EditOrganizationDocument, changes),
  );
  const { changes } = form.draft.state.get();
  const seesSpend = useCan("spend.read");

  async function save() {
    await form.save();
    toast("Saved.");
  }

  return (
    <form
      className="card settings-form"
      onSubmit={(event) => {
        event.preventDefault();
        save().catch(toastError);
      }}
    >
      <fieldset className="stack" disabled={!useCan("organization.manage")}>
        <DollarField
          label="Credit left ($)"
          placeholder={seesSpend ? "No cap" : ""}
          hint="Calls stop before they would spend more. Leave it empty for no cap."
          {...form.bind("credit")}
        />
        <NumberField
          label="Markup (%)"
          required={"markupPercent" in changes}
          min={0}
          max={1000}
          step={0.01}
          hint="Added to the price of each call from now on."
          {...form.bind("markupPercent")}
        />
        <Select
          label="Capture policy"
          hint="What a recorded or imported trace keeps, and what a judge is shown of one."
          options={POLICIES}
          {...form.bind("capturePolicy")}
        />
        <Checkbox
          label="Allow calls to private addresses"
          hint="For providers and endpoints on this machine or its network. Only the server’s admin can change this."
          disabled={!serverAdmin}
          {...form.bind("allowPrivateAddresses")}
        />
        <FormNotices form={form} />
        <div className="row">
          <Button
            type="submit"
            variant="primary"
            needs="organization.manage"
            disabled={!Object.keys(changes).length}
          >
            Save
          </Button>
        </div>
      </fieldset>
    </form>
  );
}

export function Organization() {
  const { organization, role, permissions } = useViewer();
  const { name, id } = organization;
  return (
    <Page
      title="Organization"
      description={
        <>
          {name} · <code>{id}</code>
        </>
      }
    >
      {!useCan(BROWSE) && (
        <Notice>
          {`Your role, \`${role}\`, has ${permissions.map((one) => `\`${one}\``).join(", ") || "no permission"}. Finding and opening boards, datasets and the rest needs \`playground.list\` and \`playground.get\`.`}
        </Notice>
      )}
      <Loaded from={useData(OrganizationSettingsDocument, { seesSpend: useCan("spend.read") })}>
        {({ viewer }) => <Form {...viewer} />}
      </Loaded>
    </Page>
  );
}
