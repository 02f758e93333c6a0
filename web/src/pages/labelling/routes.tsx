import type { RouteObject } from "react-router";
import { LabellingPage } from "./LabellingPage";

export const routes: RouteObject[] = [
  { path: "/reviews/:id/label", element: <LabellingPage />, handle: { needs: "review.label" } },
];
