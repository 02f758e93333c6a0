import { FlaskConical } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  { path: "/experiments", ...lazyPage(() => import("./ExperimentsPage"), "ExperimentsPage") },
  { path: "/experiments/runs/:id", ...lazyPage(() => import("./SideBySidePage"), "SideBySidePage") },
  { path: "/experiments/:id", ...lazyPage(() => import("./ExperimentPage"), "ExperimentPage") },
  {
    path: "/experiments/:candidateId/against/:baselineId",
    ...lazyPage(() => import("./ComparisonPage"), "ComparisonPage"),
  },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Experiments",
    to: "/experiments",
    icon: FlaskConical,
    order: 40,
    group: "Results",
    hint: "Kept results, and what changed between them",
  },
];
