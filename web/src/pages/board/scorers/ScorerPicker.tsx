import { useState } from "react";
import type { BoardScorerFragment } from "../../../api/generated";
import { Badge } from "../../../ui/Badge";
import { Dialog, openDialog, useCloseDialog } from "../../../ui/Dialog";
import { Section } from "../../../ui/Page";
import { Prose } from "../../../ui/Prose";
import { toastError } from "../../../ui/toasts";
import { ScorerDialog, type ScorerKind } from "./ScorerDialog";

interface Choice {
  title: string;
  description: string;
  paid: boolean;
  choose: () => void;
}

function Choices({ title, choices, search }: { title: string; choices: Choice[]; search: string }) {
  const close = useCloseDialog();
  const found = choices.filter((one) =>
    `${one.title} ${one.description}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  if (!found.length) return null;
  return (
    <Section title={title}>
      <div className="scorer-choices">
        {found.map((choice) => (
          <button
            key={choice.title}
            type="button"
            title={choice.description}
            onClick={() => {
              close();
              choice.choose();
            }}
          >
            <span className="row">
              <strong className="truncate">{choice.title}</strong>
              {choice.paid && <Badge tone="warn">makes calls</Badge>}
            </span>
            <span className="note">
              <Prose text={choice.description} />
            </span>
          </button>
        ))}
      </div>
    </Section>
  );
}

interface Props {
  kinds: ScorerKind[];
  saved: BoardScorerFragment[];
  chosenIds: string[];
  onChoose: (id: string) => Promise<void>;
}

export function ScorerPicker({ kinds, saved, chosenIds, onChoose }: Props) {
  const [search, setSearch] = useState("");

  function freeName(title: string): string {
    const taken = new Set(saved.map(({ name }) => name.toLowerCase()));
    let name = title;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${title} ${number}`;
    return name;
  }

  const existing = saved
    .filter(({ id, usable }) => usable && !chosenIds.includes(id))
    .map(({ id, name, kind, version, paid }) => ({
      title: name,
      description: `${kinds.find((one) => one.kind === kind)?.title ?? kind}, version ${version}`,
      paid,
      choose: () => void onChoose(id).catch(toastError),
    }));
  const fresh = kinds.map((kind) => ({
    ...kind,
    choose: () =>
      openDialog(<ScorerDialog kind={kind} subject={freeName(kind.title)} onCreated={onChoose} />),
  }));

  return (
    <Dialog wide title="Add a scorer">
      <input
        type="search"
        aria-label="Search scorers"
        placeholder="Search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Choices title="Saved scorers" choices={existing} search={search} />
      <Choices title="Checks" choices={fresh.filter(({ paid }) => !paid)} search={search} />
      <Choices title="Judges and services" choices={fresh.filter(({ paid }) => paid)} search={search} />
      <p className="muted if-alone">No scorer matches.</p>
    </Dialog>
  );
}
