import { createContext, use } from "react";
import type { ViewerQuery } from "./generated";

export type Viewer = ViewerQuery["viewer"];

export type Permission =
  | `playground.${"get" | "list" | "create" | "update" | "delete"}`
  | `${"provider" | "endpoint" | "key" | "organization"}.manage`
  | "experiment.run"
  | "dataset.read_body"
  | "spend.read";

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error("Nobody is signed in.");
  return viewer;
}

/** Gives the reason to disable a control that needs a permission, or undefined where the key has it. */
export function useDenial(): (needs: Permission | undefined) => string | undefined {
  const viewer = use(ViewerContext);
  return (needs) =>
    needs && !viewer?.permissions.includes(needs) ? `This key lacks the permission ${needs}.` : undefined;
}

export function useCan(needs: Permission): boolean {
  return !useDenial()(needs);
}
