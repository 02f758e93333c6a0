import { ClipboardCheck } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  { path: "/suites", ...lazyPage(() => import("./SuitesPage"), "SuitesPage") },
  { path: "/suites/:id", ...lazyPage(() => import("./SuitePage"), "SuitePage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Suites",
    to: "/suites",
    icon: ClipboardCheck,
    order: 30,
    group: "Tests",
    hint: "Frozen rows and checks, for every variant",
  },
];
