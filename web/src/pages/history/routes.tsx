import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";

export const routes: RouteObject[] = [
  { path: "/boards/:id/history", ...lazyPage(() => import("./HistoryPage"), "HistoryPage") },
  { path: "/runs/:id", ...lazyPage(() => import("../experiments/SideBySidePage"), "SideBySidePage") },
  {
    path: "/runs/:candidateId/against/:baselineId",
    ...lazyPage(() => import("./RunComparisonPage"), "RunComparisonPage"),
  },
];
