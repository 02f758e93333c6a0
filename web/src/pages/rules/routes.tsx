import { Scale } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";
import { SANDBOX_NEEDS } from "./needs";

export const routes: RouteObject[] = [
  { path: "/rules", ...lazyPage(() => import("./RulesPage"), "RulesPage") },
  {
    path: "/rules/sandbox",
    ...lazyPage(() => import("./SandboxPage"), "SandboxPage"),
    handle: { needs: SANDBOX_NEEDS },
  },
  { path: "/rules/:id", ...lazyPage(() => import("./RulePage"), "RulePage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Rules",
    to: "/rules",
    icon: Scale,
    order: 50,
    group: "Judges",
    hint: "Requirements in plain language",
  },
];
