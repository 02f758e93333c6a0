/** A list's page and scroll position, kept with the browser's history so that Back and a reload return there. */

import { useLayoutEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Cursors } from "./Pager";

/** For an address with one list. A new address starts at the first page. */
export function useCursorsInHistory(): Cursors {
  const location = useLocation();
  const navigate = useNavigate();
  const trail = (location.state as { trail?: string[] } | null)?.trail ?? [];
  const setTrail = (next: string[]) => void navigate({ search: location.search }, { state: { trail: next } });
  return { after: trail.at(-1) ?? null, trail, setTrail };
}

/** Neither the browser nor the router does this, since `main` scrolls and not the window. */
export function useScrollInHistory(loaded: boolean): void {
  const { key, search } = useLocation();
  useLayoutEffect(() => {
    const main = document.querySelector("main");
    if (!main || !loaded) return;
    // Every address that was typed in has the same key.
    const storedAs = `proofboard.scroll.${key}${search}`;
    main.scrollTop = Number(sessionStorage.getItem(storedAs));
    const store = () => sessionStorage.setItem(storedAs, String(main.scrollTop));
    main.addEventListener("scroll", store);
    return () => main.removeEventListener("scroll", store);
  }, [key, search, loaded]);
}
