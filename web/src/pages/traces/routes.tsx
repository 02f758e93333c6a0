import { Footprints } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { TracePage } from "./TracePage";
import { TracesPage } from "./TracesPage";

export const routes: RouteObject[] = [
  { path: "/traces", element: <TracesPage /> },
  { path: "/traces/:id", element: <TracePage /> },
];

export const navigation: NavigationEntry[] = [
  { label: "Traces", to: "/traces", icon: Footprints, order: 60 },
];
