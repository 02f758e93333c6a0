import { useState } from "react";
import { mutate } from "../../api/client";
import {
  AddInvitationDocument,
  type PersonSettingsFragment,
  RoleChoicesDocument,
  SetPersonRoleDocument,
} from "../../api/generated";
import { useDenial } from "../../api/session";
import { useData } from "../../api/useData";
import { FormDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Picker } from "../../ui/Picker";
import { needsOf } from "./Roles";

function useRoleOptions() {
  const roles = useData(RoleChoicesDocument, {}).data?.roles ?? [];
  const denial = useDenial();
  return roles.map((one) => ({ value: one.name, label: one.name, disabled: !!denial(needsOf(one)) }));
}

export function InvitationDialog() {
  const options = useRoleOptions();
  const [email, setEmail] = useState("");
  const [chosen, setRole] = useState<string>();
  const role = chosen ?? options.find(({ disabled }) => !disabled)?.value ?? "";
  return (
    <FormDialog
      title="Invite someone"
      description={`No mail is sent. Tell them to sign in at ${location.origin}.`}
      submit="Invite"
      onSubmit={() => mutate(AddInvitationDocument, { input: { email, role } })}
    >
      <TextField
        label="Email address"
        type="email"
        required
        hint="The one that your identity provider has verified for them."
        value={email}
        onChange={setEmail}
      />
      <Picker label="Role" value={role} onChange={setRole} options={options} />
    </FormDialog>
  );
}

export function PersonRoleDialog({ person, own }: { person: PersonSettingsFragment; own: boolean }) {
  const fromGroups = { value: "", label: `From their groups (${person.groupRole ?? "no access"})` };
  const options = [fromGroups, ...useRoleOptions()];
  const [role, setRole] = useState(person.givenRole ?? "");
  return (
    <FormDialog
      title={`Change the role of ${person.name}`}
      description={
        own
          ? "This is you. With a lesser role you may be unable to change it back."
          : "It applies at once. A role given here stays, whichever groups they join or leave."
      }
      submit="Save"
      onSubmit={() => mutate(SetPersonRoleDocument, { input: { id: person.id, role: role || null } })}
    >
      <Picker label="Role" value={role} onChange={setRole} options={options} />
    </FormDialog>
  );
}
