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

export function useCursors(): Cursors {
  const [trail, setTrail] = useState<string[]>([]);
  return { after: trail.at(-1) ?? null, trail, setTrail };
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
