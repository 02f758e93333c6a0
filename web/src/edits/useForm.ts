import { useEffect, useState } from "react";
import { Draft, type Write } from "./Draft";
import { useDraft } from "./useDraft";

export interface Form<Fields extends object> {
  /** The stored fields, with the changes over them. */
  values: Fields;
  set: (changes: Partial<Fields>) => void;
  /** The `value` and `onChange` of one field's control. */
  bind: <Name extends keyof Fields>(
    name: Name,
  ) => {
    value: Fields[Name];
    onChange: (value: Fields[Name]) => void;
  };
  /** Sends what was changed. Rejects if that is refused, or conflicts. */
  save: () => Promise<void>;
  draft: Draft<Fields>;
}

/** `stored` has the fields in the form that the update mutation takes. Only the first `write` is used. */
export function useForm<Fields extends object>(
  place: string,
  stored: Fields,
  write: Write<Fields>,
): Form<Fields> {
  const [draft] = useState(() => new Draft(place, write, true));
  useEffect(() => () => draft.leaveForm(), [draft]);
  const values = useDraft(draft, stored);
  const set = (changes: Partial<Fields>) => draft.edit(values, changes);
  return {
    values,
    set,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => set({ [name]: value } as unknown as Partial<Fields>),
    }),
    save: async () => {
      await draft.save();
      const { failure } = draft.state.get();
      if (failure) throw new Error(failure);
    },
    draft,
  };
}
