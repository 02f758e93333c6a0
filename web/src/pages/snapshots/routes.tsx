import { Camera } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { SnapshotPage } from "./SnapshotPage";
import { SnapshotsPage } from "./SnapshotsPage";

export const routes: RouteObject[] = [
  { path: "/snapshots", element: <SnapshotsPage /> },
  { path: "/s/:id", element: <SnapshotPage /> },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Snapshots",
    to: "/snapshots",
    icon: Camera,
    order: 70,
    matches: /^\/(snapshots|s\/)/,
  },
];
