import { Footprints } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  { path: "/traces", ...lazyPage(() => import("./TracesPage"), "TracesPage") },
  { path: "/traces/:id", ...lazyPage(() => import("./TracePage"), "TracePage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Traces",
    to: "/traces",
    icon: Footprints,
    order: 65,
    group: "Production",
    hint: "Model calls, to inspect and replay",
  },
];
