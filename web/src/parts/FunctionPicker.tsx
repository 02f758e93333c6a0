import { useEffect } from "react";
import { FunctionChoicesDocument, type FunctionRole } from "../api/generated";
import { useCan } from "../api/session";
import { useData } from "../api/useData";
import { Notice } from "../ui/Notice";
import { Picker } from "../ui/Picker";

// Programs connect and leave without any edit that the page would hear of.
const REFRESH_MS = 3000;

export function useFunctionList() {
  const listable = useCan("playground.list");
  const list = useData(FunctionChoicesDocument, listable ? {} : null);
  const { refresh } = list;
  useEffect(() => {
    const timer = setInterval(() => listable && !document.hidden && refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [listable, refresh]);
  return list;
}

/** The functions of a role, and the one called `name`. `offline` is false until the list is known. */
export function useFunctions(role: FunctionRole, name: string) {
  const { data, error } = useFunctionList();
  const functions = data?.functions.filter((one) => one.role === role);
  const chosen = functions?.find((one) => one.name === name);
  return { functions, chosen, error, offline: !!functions && !!name && !chosen?.connected };
}

interface Props {
  role: FunctionRole;
  /** A name; empty for none. */
  value: string;
  onChange: (name: string) => void;
}

export function FunctionPicker({ role, value, onChange }: Props) {
  const { functions, chosen, error, offline } = useFunctions(role, value);
  const options = (functions ?? []).map(({ name, version, connected }) => ({
    value: name,
    label: [name, version && `version ${version}`, !connected && "offline"].filter(Boolean).join(" · "),
  }));
  return (
    <>
      <Picker
        label="Function"
        required
        hint={chosen?.description ?? undefined}
        error={error?.message}
        valueLabel={value || "Choose a function"}
        {...{ options, value, onChange }}
      />
      {offline ? (
        <Notice tone="warn">
          {chosen
            ? `\`${value}\` is offline. Its owner starts it again with \`proofboard connect\`.`
            : `\`${value}\` is not connected. Run the board from its file or script, or offer the function with \`proofboard connect\`.`}
        </Notice>
      ) : (
        functions?.length === 0 && (
          <Notice>
            None is connected yet. Where the code is, run `proofboard connect FILE:FUNCTION --server URL`.
          </Notice>
        )
      )}
    </>
  );
}
