import { ClipboardCheck } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { SuitePage } from "./SuitePage";
import { SuitesPage } from "./SuitesPage";

export const routes: RouteObject[] = [
  { path: "/suites", element: <SuitesPage /> },
  { path: "/suites/:id", element: <SuitePage /> },
];

export const navigation: NavigationEntry[] = [
  { label: "Suites", to: "/suites", icon: ClipboardCheck, order: 30 },
];
