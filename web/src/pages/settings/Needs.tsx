import type { ReactNode } from "react";
import { type Permission, useDenial } from "../../api/session";
import { Notice } from "../../ui/Notice";

/** Says why in place of a part that the key may not read. */
export function Needs({ permission, children }: { permission: Permission; children: ReactNode }) {
  const denial = useDenial()(permission);
  return denial ? <Notice>{denial}</Notice> : children;
}
