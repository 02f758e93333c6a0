import { Database } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { DatasetPage } from "./DatasetPage";
import { DatasetsPage } from "./DatasetsPage";

export const routes: RouteObject[] = [
  { path: "/datasets", element: <DatasetsPage /> },
  { path: "/datasets/:id", element: <DatasetPage /> },
];

export const navigation: NavigationEntry[] = [
  { label: "Datasets", to: "/datasets", icon: Database, order: 20 },
];
