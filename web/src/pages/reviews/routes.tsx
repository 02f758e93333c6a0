import { UserCheck } from "lucide-react";
import type { RouteObject } from "react-router";
import type { NavigationEntry } from "../../shell/pages";
import { ReviewPage } from "./ReviewPage";
import { ReviewsPage } from "./ReviewsPage";

export const routes: RouteObject[] = [
  { path: "/reviews", element: <ReviewsPage />, handle: { needs: "review.label" } },
  { path: "/reviews/:id", element: <ReviewPage /> },
];

export const navigation: NavigationEntry[] = [
  { label: "Reviews", to: "/reviews", icon: UserCheck, order: 45 },
];
