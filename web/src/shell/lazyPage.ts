import type { ComponentType } from "react";
import type { RouteObject } from "react-router";
import { Spinner } from "../ui/Loaded";
import { NotLoaded } from "./ErrorPages";

/** The part of a route that fetches its page's code on the first visit, so that a board opens without it. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): Pick<RouteObject, "lazy" | "HydrateFallback"> {
  return {
    HydrateFallback: Spinner,
    lazy: () =>
      load().then(
        (module) => ({ Component: module[name] }),
        (error: unknown) => {
          console.error(error);
          return { Component: NotLoaded };
        },
      ),
  };
}
