import { Settings } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  {
    path: "/settings/:tab?",
    ...lazyPage(() => import("./SettingsPage"), "SettingsPage"),
    handle: { needs: [] },
  },
];

export const navigation: NavigationEntry[] = [
  { label: "Settings", to: "/settings", icon: Settings, order: 90 },
];
