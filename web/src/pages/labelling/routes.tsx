import type { RouteObject } from "react-router";
import { lazyPage } from "../../shell/lazyPage";

export const routes: RouteObject[] = [
  {
    path: "/reviews/:id/label",
    ...lazyPage(() => import("./LabellingPage"), "LabellingPage"),
    handle: { needs: "review.label" },
  },
];
