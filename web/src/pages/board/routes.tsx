import { Table2 } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { BoardPage } from "./BoardPage";
import { Home } from "./Home";

export const routes: RouteObject[] = [
  { path: "/", element: <Home /> },
  { path: "/boards/:id", element: <BoardPage /> },
];

export const navigation: NavigationEntry[] = [
  { label: "Boards", to: "/", icon: Table2, order: 0, matches: /^\/(boards\/|runs\/|trash|$)/ },
];
