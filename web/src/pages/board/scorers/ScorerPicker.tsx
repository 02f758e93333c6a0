import { ScorerListDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useSearch } from "../../../parts/useSearch";
import { Badge } from "../../../ui/Badge";
import { Dialog, openDialog, useCloseDialog } from "../../../ui/Dialog";
import { Section } from "../../../ui/Page";
import { SearchInput, SearchNote } from "../../../ui/Picker";
import { Prose } from "../../../ui/Prose";
import { toastError } from "../../../ui/toasts";
import { ScorerDialog, type ScorerKind } from "./ScorerDialog";

// More would push the kinds out of view.
const MOST_SAVED = 12;

interface Choice {
  key: string;
  title: string;
  description: string;
  paid: boolean;
  choose: () => void;
}

function Choices({ title, choices }: { title: string; choices: Choice[] }) {
  const close = useCloseDialog();
  if (!choices.length) return null;
  return (
    <Section title={title}>
      <div className="scorer-choices">
        {choices.map((choice) => (
          <button
            key={choice.key}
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
  chosenIds: string[];
  onChoose: (id: string) => Promise<void>;
}

export function ScorerPicker({ kinds, chosenIds, onChoose }: Props) {
  const search = useSearch(ScorerListDocument, {}, ({ list }) => list);
  const saved = search.items;
  const creatable = useCan("playground.create");

  function freeName(title: string): string {
    const taken = new Set(saved.map(({ name }) => name.toLowerCase()));
    let name = title;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${title} ${number}`;
    return name;
  }

  const existing = saved
    .filter(({ id, usable }) => usable && !chosenIds.includes(id))
    .map(({ id, name, kind, version, paid }) => ({
      key: id,
      title: name,
      description: `${kinds.find((one) => one.kind === kind)?.title ?? kind}, version ${version}`,
      paid,
      choose: () => void onChoose(id).catch(toastError),
    }));
  const wanted = ({ title, description }: ScorerKind) =>
    creatable && `${title} ${description}`.toLowerCase().includes(search.text.trim().toLowerCase());
  const fresh = kinds.filter(wanted).map((kind) => ({
    ...kind,
    key: kind.kind,
    choose: () =>
      openDialog(<ScorerDialog kind={kind} subject={freeName(kind.title)} onCreated={onChoose} />),
  }));

  return (
    <Dialog wide title="Add a scorer">
      <SearchInput label="Search scorers" search={search} />
      <Choices title="Saved scorers" choices={existing.slice(0, MOST_SAVED)} />
      <SearchNote
        search={{ ...search, more: search.more || existing.length > MOST_SAVED }}
        found={existing.length + fresh.length}
      />
      <Choices title="Checks" choices={fresh.filter(({ paid }) => !paid)} />
      <Choices title="Judges and services" choices={fresh.filter(({ paid }) => paid)} />
    </Dialog>
  );
}
