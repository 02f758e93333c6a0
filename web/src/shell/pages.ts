import type { LucideIcon } from "lucide-react";
import type { RouteObject } from "react-router";
import type { Permission } from "../api/session";

export interface NavigationEntry {
  label: string;
  to: string;
  icon: LucideIcon;
  /** Entries are sorted by this; the boards are 0. */
  order: number;
  /** The entry is left out for a key without this permission. */
  needs?: Permission;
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

export const navigation = modules
  .flatMap((module) => module.navigation ?? [])
  .sort((one, other) => one.order - other.order);
