import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";

export const routes: RouteObject[] = [
  { path: "/trash", ...lazyPage(() => import("./TrashPage"), "TrashPage") },
];
