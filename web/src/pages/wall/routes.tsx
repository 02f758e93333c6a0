import { Activity } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [{ path: "/wall", ...lazyPage(() => import("./WallPage"), "WallPage") }];

export const navigation: NavigationEntry[] = [
  { label: "Wall", to: "/wall", icon: Activity, order: 44, group: "Results", hint: "Every run, live" },
];
