import { UserCheck } from "lucide-react";
import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";
import type { NavigationEntry } from "../../shell/pages";

export const routes: RouteObject[] = [
  {
    path: "/reviews",
    ...lazyPage(() => import("./ReviewsPage"), "ReviewsPage"),
    handle: { needs: "review.label" },
  },
  { path: "/reviews/:id", ...lazyPage(() => import("./ReviewPage"), "ReviewPage") },
];

export const navigation: NavigationEntry[] = [
  {
    label: "Reviews",
    to: "/reviews",
    icon: UserCheck,
    order: 55,
    group: "Judges",
    hint: "Check a judge against people",
  },
];
