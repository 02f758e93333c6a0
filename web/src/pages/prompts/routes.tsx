import { Tag } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  { path: "/prompts", ...lazyPage(() => import("./PromptsPage"), "PromptsPage") },
  { path: "/prompts/:name", ...lazyPage(() => import("./PromptPage"), "PromptPage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Prompts",
    to: "/prompts",
    icon: Tag,
    order: 60,
    group: "Production",
    hint: "What applications fetch by name",
  },
];
