import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";

export const routes: RouteObject[] = [
  { path: "/boards/:id/versions", ...lazyPage(() => import("./VersionsPage"), "VersionsPage") },
];
