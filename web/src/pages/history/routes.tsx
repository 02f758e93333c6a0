import type { RouteObject } from "react-router";
import { SideBySidePage } from "../experiments/SideBySidePage";
import { HistoryPage } from "./HistoryPage";
import { RunComparisonPage } from "./RunComparisonPage";

export const routes: RouteObject[] = [
  { path: "/boards/:id/history", element: <HistoryPage /> },
  { path: "/runs/:id", element: <SideBySidePage /> },
  { path: "/runs/:candidateId/against/:baselineId", element: <RunComparisonPage /> },
];
