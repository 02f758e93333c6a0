import { type RefObject, useLayoutEffect, useState } from "react";

const OVERSCAN = 3;

/** The places of the rows to draw in a scrolling element whose head sticks to its top. */
export function useWindow(scroller: RefObject<HTMLElement | null>, rowHeight: number): [number, number] {
  const [first, setFirst] = useState(0);
  const [length, setLength] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      setFirst(Math.floor(element.scrollTop / rowHeight));
      setLength(Math.ceil(element.clientHeight / rowHeight));
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    element.addEventListener("scroll", measure, { passive: true });
    return () => {
      sizes.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [scroller, rowHeight]);
  return [Math.max(0, first - OVERSCAN), first + length + OVERSCAN];
}
