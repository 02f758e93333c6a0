import { Ellipsis, Pencil, Plug, Plus, Star, Trash2 } from "lucide-react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import {
  BoardListDocument,
  DeleteProviderDocument,
  MakeDefaultProviderDocument,
  ProviderListDocument,
  type ProviderSettingsFragment as Provider,
} from "../../api/generated";
import { BROWSE, useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { count } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { Menu } from "../../ui/Menu";
import { Notice } from "../../ui/Notice";
import type { TableColumn } from "../../ui/Table";
import { CheckButton } from "./CheckDialog";
import { ModelsDialog } from "./ModelsDialog";
import { ProviderDialog } from "./ProviderDialog";

const needs = "provider.manage";

function Actions({ provider }: { provider: Provider }) {
  const { id, name } = provider;
  const remove = () =>
    confirmThen({
      title: `Delete “${name}”?`,
      description:
        "Columns, judges, rules and suites that name it cannot run until they name another. Their results stay.",
      submit: "Delete",
      onSubmit: () => mutate(DeleteProviderDocument, { id }),
    });
  return (
    <div className="row">
      <CheckButton provider={provider} />
      <Button small needs={needs} onClick={() => openDialog(<ModelsDialog initial={provider} />)}>
        Models and prices
      </Button>
      <Menu
        align="end"
        button={{ variant: "quiet", small: true, icon: Ellipsis, label: `Options of ${name}` }}
        items={[
          {
            label: "Edit…",
            icon: Pencil,
            needs,
            run: () => openDialog(<ProviderDialog provider={provider} />),
          },
          {
            label: "Make it the default",
            icon: Star,
            needs,
            disabled: provider.isDefault,
            run: () => mutate(MakeDefaultProviderDocument, { id }),
          },
          "divider",
          { label: "Delete…", icon: Trash2, needs, danger: true, run: remove },
        ]}
      />
    </div>
  );
}

const COLUMNS: TableColumn<Provider>[] = [
  {
    header: "Name",
    cell: ({ name, isDefault, roles, kind, baseUrl }) => (
      <>
        <div className="row">
          <strong>{name}</strong>
          {isDefault && <Badge tone="info">default</Badge>}
          {roles && <Badge title={`For ${["admin", ...roles].join(", ")}`}>restricted</Badge>}
        </div>
        <span className="settings-address muted small truncate" title={baseUrl ?? undefined}>
          {[kind, baseUrl].filter(Boolean).join(" · ")}
        </span>
      </>
    ),
  },
  {
    header: "Key",
    cell: ({ hasKey, usesCloudIdentity, origin }) =>
      usesCloudIdentity ? (
        "Cloud identity"
      ) : !hasKey ? (
        <span className="muted">None</span>
      ) : origin === "STORED" ? (
        "Stored"
      ) : (
        "From the environment"
      ),
  },
  {
    header: "Default model",
    cell: ({ defaultModel }) => defaultModel ?? <Badge tone="warn">not chosen</Badge>,
  },
  {
    header: "Models",
    kind: "number",
    cell: ({ allModelsEnabled, models }) =>
      allModelsEnabled ? "All" : count(models.filter(({ enabled }) => enabled).length),
  },
  {
    header: "Calls at once",
    kind: "number",
    cell: ({ concurrency, concurrencyRises }) => `${concurrencyRises ? "from " : ""}${count(concurrency)}`,
  },
  { header: "Actions", kind: "actions", cell: (provider) => <Actions provider={provider} /> },
];

function FirstBoard() {
  const boards = useData(BoardListDocument, useCan([...BROWSE, "playground.create"]) ? { first: 1 } : null);
  if (boards.data?.boards.nodes.length !== 0) return null;
  const boardLink = (
    <Link className="button primary small" to="/">
      Start a board
    </Link>
  );
  return (
    <Notice tone="good" actions={boardLink}>
      A provider is in place, so you can compare your first prompts.
    </Notice>
  );
}

export function Providers() {
  const { variables, ...paging } = useListPaging();
  const list = useData(ProviderListDocument, variables);
  const add = (
    <Button variant="primary" icon={Plus} needs={needs} onClick={() => openDialog(<ProviderDialog />)}>
      Add a provider
    </Button>
  );
  return (
    <ListPage
      title="Providers"
      description="Where the models of columns and judges are called. Keys are stored encrypted, and never shown again."
      actions={add}
      from={list}
      {...paging}
      columns={COLUMNS}
      empty={{
        icon: Plug,
        title: "No provider yet",
        actions: add,
        children:
          "Connect OpenAI, Anthropic, Gemini, Azure, Bedrock or Vertex with a key, or any server that speaks OpenAI’s API, such as Ollama or vLLM, by its address.",
      }}
    >
      {!!list.data?.list.nodes.length && <FirstBoard />}
    </ListPage>
  );
}
