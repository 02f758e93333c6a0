import { Scale } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { RulePage } from "./RulePage";
import { RulesPage } from "./RulesPage";
import { SANDBOX_NEEDS, SandboxPage } from "./SandboxPage";

export const routes: RouteObject[] = [
  { path: "/rules", element: <RulesPage /> },
  { path: "/rules/sandbox", element: <SandboxPage />, handle: { needs: SANDBOX_NEEDS } },
  { path: "/rules/:id", element: <RulePage /> },
];

export const navigation: NavigationEntry[] = [{ label: "Rules", to: "/rules", icon: Scale, order: 50 }];
