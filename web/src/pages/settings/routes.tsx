import { Settings } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { SettingsPage } from "./SettingsPage";

export const routes: RouteObject[] = [
  { path: "/settings/:tab?", element: <SettingsPage />, handle: { needs: [] } },
];

export const navigation: NavigationEntry[] = [
  { label: "Settings", to: "/settings", icon: Settings, order: 90 },
];
