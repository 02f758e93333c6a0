import type { RouteObject } from "react-router";
import { VersionsPage } from "./VersionsPage";

export const routes: RouteObject[] = [{ path: "/boards/:id/versions", element: <VersionsPage /> }];
