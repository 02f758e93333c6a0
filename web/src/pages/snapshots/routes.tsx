import { Camera } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  { path: "/snapshots", ...lazyPage(() => import("./SnapshotsPage"), "SnapshotsPage") },
  { path: "/s/:id", ...lazyPage(() => import("./SnapshotPage"), "SnapshotPage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Snapshots",
    to: "/snapshots",
    icon: Camera,
    order: 42,
    group: "Results",
    hint: "Boards as they were shared",
    matches: /^\/(snapshots|s\/)/,
  },
];
