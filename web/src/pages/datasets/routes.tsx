import { Database } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  { path: "/datasets", ...lazyPage(() => import("./DatasetsPage"), "DatasetsPage") },
  { path: "/datasets/:id", ...lazyPage(() => import("./DatasetPage"), "DatasetPage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Datasets",
    to: "/datasets",
    icon: Database,
    order: 20,
    group: "Tests",
    hint: "Rows that outlast a board",
  },
];
