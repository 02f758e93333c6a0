import { createContext, use } from "react";
import type { ViewerQuery } from "./generated";

export type Viewer = ViewerQuery["viewer"];

export type Permission =
  | `playground.${"get" | "list" | "create" | "update" | "delete"}`
  | "function.connect"
  | "webhook.manage"
  | `${"provider" | "endpoint" | "key" | "organization"}.manage`
  | "experiment.run"
  | "review.label"
  | "trace.send"
  | "audit.read"
  | `prompt.${"publish" | "fetch"}`
  | "dataset.read_body"
  | "spend.read";

/** One permission, or several that are all needed. */
export type Needs = Permission | readonly Permission[];

/** To find things and open them. */
export const BROWSE = ["playground.list", "playground.get"] as const;

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("Nobody is signed in.");
  return viewer;
}

/** Gives the reason to disable a control that needs a permission, or undefined where the key has it. */
export function useDenial(): (needs: Needs | undefined) => string | undefined {
  const viewer = use(ViewerContext);
  return (needs = []) => {
    const lacking = [needs].flat().filter((one) => !viewer?.permissions.includes(one));
    if (!lacking.length) return undefined;
    return `Your role lacks the permission${lacking.length > 1 ? "s" : ""} ${lacking.join(" and ")}.`;
  };
}

export function useCan(needs: Needs): boolean {
  return !useDenial()(needs);
}
