import type { LucideIcon } from "lucide-react";
import type { NavigateFunction } from "react-router";
import type { BoardColumnFragment, BoardSetupFragment } from "../../api/generated";
import type { Needs } from "../../api/session";
import type { MenuItem } from "../../ui/Menu";

export interface BoardSubject {
  board: BoardSetupFragment;
  navigate: NavigateFunction;
}

export interface ColumnSubject extends BoardSubject {
  column: BoardColumnFragment;
}

export interface CellSubject extends ColumnSubject {
  cell: { id: string; status: string };
}

export interface BoardAction<Subject> {
  label: string;
  icon: LucideIcon;
  needs?: Needs;
  /** In the toolbar, it shows only its icon where the screen is narrow. */
  compact?: boolean;
  /** The action is left out where this is false. */
  when?: (subject: Subject) => boolean;
  /** Usually calls `openDialog`. The failure of a returned promise becomes a toast. */
  run: (subject: Subject) => unknown;
}

interface Subjects {
  toolbar: BoardSubject;
  addRows: BoardSubject;
  column: ColumnSubject;
  cell: CellSubject;
}

/** What a `pages/NAME/boardActions.tsx` exports as `boardActions`, to add to the board's controls. */
export type BoardActions = { [Place in keyof Subjects]?: BoardAction<Subjects[Place]>[] };

const added = Object.values(
  import.meta.glob<BoardActions>("../*/boardActions.tsx", { eager: true, import: "boardActions" }),
);

export function actionsFor<Place extends keyof Subjects>(
  place: Place,
  subject: Subjects[Place],
): (MenuItem & { compact?: boolean })[] {
  return added
    .flatMap((actions): BoardAction<Subjects[Place]>[] => actions[place] ?? [])
    .filter(({ when }) => when?.(subject) ?? true)
    .map(({ label, icon, needs, compact, run }) => ({
      label,
      icon,
      needs,
      compact,
      run: () => run(subject),
    }));
}
