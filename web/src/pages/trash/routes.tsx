import type { RouteObject } from "react-router";
import { TrashPage } from "./TrashPage";

export const routes: RouteObject[] = [{ path: "/trash", element: <TrashPage /> }];
