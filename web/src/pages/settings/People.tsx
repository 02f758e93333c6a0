import { Ellipsis, LogOut, Pencil, Plus, Undo2, UserRoundX, Users } from "lucide-react";
import { mutate } from "../../api/client";
import {
  InvitationListDocument,
  PersonListDocument,
  type PersonSettingsFragment as Person,
  RemovePersonDocument,
  RestorePersonDocument,
  RevokeInvitationDocument,
  RevokeSignInsDocument,
  RoleChoicesDocument,
} from "../../api/generated";
import { useSignInStatus } from "../../api/signInStatus";
import { useData } from "../../api/useData";
import { PagedList, useListPaging } from "../../parts/ListPage";
import { moment } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { Menu, type MenuItem } from "../../ui/Menu";
import { Notice } from "../../ui/Notice";
import { Page, Section } from "../../ui/Page";
import { useCursors } from "../../ui/Pager";
import { InvitationDialog, PersonRoleDialog } from "./PeopleDialogs";
import { needsOf } from "./Roles";

/** What it takes to manage someone who has a role. */
function useNeeds() {
  const roles = useData(RoleChoicesDocument, {}).data?.roles;
  return (role: string | null) => needsOf(roles?.find(({ name }) => name === role));
}

function actionsFor(person: Person, own: boolean): MenuItem[] {
  const { id, name } = person;
  if (person.removedAt)
    return [{ label: "Let in again", icon: Undo2, run: () => mutate(RestorePersonDocument, { id }) }];
  const signOut = {
    title: `Sign ${name} out everywhere?`,
    description: "Their sign-ins end at once, in every browser. They may sign in again.",
    submit: "Sign out",
    onSubmit: () => mutate(RevokeSignInsDocument, { id }),
  };
  const remove = {
    title: `Remove ${name}?`,
    description:
      "They are signed out and kept out, whatever their groups. Their work stays. Keys that they made still work: “Keys and roles” shows who made each.",
    submit: "Remove",
    onSubmit: () => mutate(RemovePersonDocument, { id }),
  };
  return [
    { label: "Change role…", icon: Pencil, run: () => openDialog(<PersonRoleDialog {...{ person, own }} />) },
    {
      label: "Sign out everywhere…",
      icon: LogOut,
      disabled: !person.signInCount,
      run: () => confirmThen(signOut),
    },
    { label: "Remove…", icon: UserRoundX, danger: true, disabled: own, run: () => confirmThen(remove) },
  ];
}

function PeopleList() {
  const { variables, ...paging } = useListPaging();
  const people = useData(PersonListDocument, variables);
  const [ownId, needs] = [people.data?.viewer.keyId, useNeeds()];
  return (
    <PagedList
      title="People"
      from={people}
      {...paging}
      empty={{ icon: Users, title: "Nobody has signed in yet", children: "People appear here once they do." }}
      columns={[
        {
          header: "Name",
          cell: ({ id, name, email, subject }) => (
            <>
              <div className="row wrap">
                <strong>{name}</strong>
                {id === ownId && <Badge tone="info">you</Badge>}
              </div>
              <div className="muted small">{email ?? `No verified address (${subject})`}</div>
            </>
          ),
        },
        {
          header: "Role",
          cell: ({ role, givenRole, removedAt }) =>
            role ? (
              <>
                {role} {!givenRole && <span className="muted small">from groups</span>}
              </>
            ) : (
              <Badge tone="warn">{removedAt ? "removed" : "no access"}</Badge>
            ),
        },
        { header: "Last sign-in", cell: ({ lastSignedInAt }) => moment(lastSignedInAt) },
        {
          header: "Actions",
          kind: "actions",
          cell: (person) => (
            <Menu
              align="end"
              button={{
                variant: "quiet",
                small: true,
                icon: Ellipsis,
                label: `Manage ${person.name}`,
                needs: needs(person.givenRole ?? person.groupRole),
              }}
              items={actionsFor(person, person.id === ownId)}
            />
          ),
        },
      ]}
    />
  );
}

function Invitations() {
  const [cursors, needs] = [useCursors(), useNeeds()];
  const invitations = useData(InvitationListDocument, { after: cursors.after });
  if (!invitations.error && !invitations.data?.list.nodes.length && !cursors.after) return null;
  return (
    <Section title="Invitations">
      <PagedList
        title="Invitations"
        from={invitations}
        cursors={cursors}
        columns={[
          { header: "Address", cell: ({ email }) => <strong>{email}</strong> },
          { header: "Role", cell: ({ role }) => role },
          { header: "Until", cell: ({ expiresAt }) => moment(expiresAt) },
          {
            header: "Actions",
            kind: "actions",
            cell: ({ id, email, role }) => (
              <Button
                small
                needs={needs(role)}
                aria-label={`Revoke the invitation of ${email}`}
                onClick={() => mutate(RevokeInvitationDocument, { id })}
              >
                Revoke
              </Button>
            ),
          },
        ]}
      />
    </Section>
  );
}

export function People() {
  const status = useSignInStatus();
  const invite = (
    <Button variant="primary" icon={Plus} onClick={() => openDialog(<InvitationDialog />)}>
      Invite
    </Button>
  );
  return (
    <Page
      title="People"
      description="They sign in with your identity provider. A role comes from an invitation, or else from their groups."
      actions={invite}
    >
      {status?.issuer === null && (
        <Notice>
          This server takes keys alone. For people to sign in, its operator sets `PROOFBOARD_OIDC_ISSUER`.
        </Notice>
      )}
      <PeopleList />
      <Invitations />
    </Page>
  );
}
