import { Settings } from "lucide-react";
import { Navigate, type RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { SettingsPage, TABS } from "./SettingsPage";

export const routes: RouteObject[] = [
  {
    path: "/settings",
    element: <SettingsPage />,
    children: [
      { index: true, element: <Navigate to="providers" replace /> },
      ...TABS.map(({ path, Tab }) => ({ path, element: <Tab /> })),
    ],
  },
];

export const navigation: NavigationEntry[] = [
  { label: "Settings", to: "/settings", icon: Settings, order: 90 },
];
