import type { LucideIcon } from "lucide-react";
import { matchRoutes, type RouteObject } from "react-router";
import { BROWSE, type Needs } from "../api/session";

export interface NavigationEntry {
  label: string;
  to: string;
  icon: LucideIcon;
  /** Entries are sorted by this; the boards are 0. A group stands where its first entry would. */
  order: number;
  /** The menu that holds it. Without one, it is a link in the top bar. */
  group?: "Tests" | "Results" | "Judges" | "Production";
  /** What the page is for, below its name in the menu. */
  hint?: string;
  /** The addresses that belong to the entry. By default, those that start with `to`. */
  matches?: RegExp;
}

/** What each `pages/NAME/routes.tsx` exports. */
interface PageModule {
  routes: RouteObject[];
  navigation?: NavigationEntry[];
}

const modules = Object.values(import.meta.glob<PageModule>("../pages/*/routes.tsx", { eager: true }));

export const routes = modules.flatMap((module) => module.routes);

/**
 * What the page at an address needs. A route can say so as `handle: { needs }`. Otherwise one that names
 * a record needs `playground.get`, and any other is taken for a list.
 */
export function needsOf(pathname: string): Needs {
  const [match] = matchRoutes(routes, pathname) ?? [];
  if (!match) return [];
  const declared = (match.route.handle as { needs?: Needs } | undefined)?.needs;
  return declared ?? (match.route.path?.includes(":") ? "playground.get" : BROWSE);
}

/** An entry is left out for a key that cannot open its page. */
export const navigation = modules
  .flatMap((module) => module.navigation ?? [])
  .map((entry) => ({ ...entry, needs: needsOf(entry.to) }))
  .sort((one, other) => one.order - other.order);
