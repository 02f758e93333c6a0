import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { Button } from "./Button";

interface PageInfo {
  hasNextPage: boolean;
  endCursor: string | null;
}

/** The cursor of the page in view, and the way back through those before it. */
export interface Cursors {
  after: string | null;
  trail: string[];
  setTrail: (trail: string[]) => void;
}

/** Goes back to the first page when `filter` changes, since a cursor belongs to one list. */
export function useCursors(filter: unknown = null): Cursors {
  const key = JSON.stringify(filter);
  const [paged, setPaged] = useState({ key, trail: [] as string[] });
  if (paged.key !== key) setPaged({ key, trail: [] });
  const trail = paged.key === key ? paged.trail : [];
  return { after: trail.at(-1) ?? null, trail, setTrail: (next) => setPaged({ key, trail: next }) };
}

/** Shows nothing for a list that fits on one page. */
export function Pager({ cursors, page }: { cursors: Cursors; page: PageInfo }) {
  const { trail, setTrail } = cursors;
  if (!trail.length && !page.hasNextPage) return null;
  return (
    <nav className="row" aria-label="Pages">
      <span className="muted grow">Page {trail.length + 1}</span>
      <Button small icon={ChevronLeft} disabled={!trail.length} onClick={() => setTrail(trail.slice(0, -1))}>
        Previous
      </Button>
      <Button
        small
        icon={ChevronRight}
        disabled={!page.hasNextPage}
        onClick={() => setTrail([...trail, page.endCursor ?? ""])}
      >
        Next
      </Button>
    </nav>
  );
}
