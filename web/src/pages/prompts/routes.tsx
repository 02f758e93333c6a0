import { Tag } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { PromptPage } from "./PromptPage";
import { PromptsPage } from "./PromptsPage";

export const routes: RouteObject[] = [
  { path: "/prompts", element: <PromptsPage /> },
  { path: "/prompts/:name", element: <PromptPage /> },
];

export const navigation: NavigationEntry[] = [{ label: "Prompts", to: "/prompts", icon: Tag, order: 10 }];
