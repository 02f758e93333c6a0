import { Activity } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { WallPage } from "./WallPage";

export const routes: RouteObject[] = [{ path: "/wall", element: <WallPage /> }];

export const navigation: NavigationEntry[] = [{ label: "Wall", to: "/wall", icon: Activity, order: 80 }];
