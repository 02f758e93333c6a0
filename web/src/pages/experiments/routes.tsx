import { FlaskConical } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { ComparisonPage } from "./ComparisonPage";
import { ExperimentPage } from "./ExperimentPage";
import { ExperimentsPage } from "./ExperimentsPage";
import { SideBySidePage } from "./SideBySidePage";

export const routes: RouteObject[] = [
  { path: "/experiments", element: <ExperimentsPage /> },
  { path: "/experiments/runs/:id", element: <SideBySidePage /> },
  { path: "/experiments/:id", element: <ExperimentPage /> },
  { path: "/experiments/:candidateId/against/:baselineId", element: <ComparisonPage /> },
];

export const navigation: NavigationEntry[] = [
  { label: "Experiments", to: "/experiments", icon: FlaskConical, order: 40 },
];
