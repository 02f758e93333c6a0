import { type ComponentProps, useRef } from "react";
import { useStore } from "../api/store";
import { FormDialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { Conflicts } from "./Conflicts";
import { waiting } from "./queue";
import type { Form } from "./useForm";

/** What a form has to say about saving: that it waits for the server, or the choice in a conflict. */
export function FormNotices<Fields extends object>({ form }: { form?: Form<Fields> }) {
  if (useStore(waiting))
    return <Notice tone="warn">The server cannot be reached. Saving goes on once it can.</Notice>;
  return form && <ConflictChoice form={form} />;
}

function ConflictChoice<Fields extends object>({ form: { draft } }: { form: Form<Fields> }) {
  const { conflicts } = useStore(draft.state);
  const holder = useRef<HTMLDivElement>(null);
  if (!conflicts) return null;

  function choose(side: "yours" | "theirs") {
    draft.choose(side);
    holder.current?.closest("form")?.requestSubmit();
  }

  return (
    <div ref={holder}>
      <Conflicts {...{ place: draft.place, conflicts, choose }} />
    </div>
  );
}

type Submit = () => Promise<unknown>;

/** `onSubmit` stands in for `form.save`, as for a record that is new. A dialog that only adds needs no `form`. */
type Props<Fields extends object> = Omit<ComponentProps<typeof FormDialog>, "onSubmit"> &
  ({ form: Form<Fields>; onSubmit?: Submit } | { form?: undefined; onSubmit: Submit });

export function EditDialog<Fields extends object>({ form, onSubmit, children, ...dialog }: Props<Fields>) {
  return (
    <FormDialog {...dialog} onSubmit={form ? (onSubmit ?? form.save) : onSubmit}>
      {children}
      <FormNotices form={form} />
    </FormDialog>
  );
}
