import { Check, Minus, TriangleAlert, X } from "lucide-react";
import type { ScoreMarkFragment } from "../api/generated";
import { decimal } from "../text/format";
import { Badge } from "../ui/Badge";

type Mark = Omit<ScoreMarkFragment, "scorerVersion" | "wrongFields"> & { wrongFields?: string[] | null };

function look(scores: readonly Mark[]) {
  const given = scores.filter(({ outcome }) => outcome === "SCORED");
  if (!given.length) {
    return scores.some(({ outcome }) => outcome === "FAILED")
      ? ({ tone: "warn", icon: TriangleAlert, said: "could not score", figure: "" } as const)
      : ({ tone: "neutral", icon: Minus, said: "skipped", figure: "" } as const);
  }
  const values = given.flatMap(({ value }) => value ?? []);
  const labels = [...new Set(given.flatMap(({ label }) => label ?? []))].join(", ");
  const mean = values.length ? decimal(values.reduce((sum, value) => sum + value) / values.length) : "";
  if (given.every(({ passed }) => passed === null)) {
    return { tone: "neutral", icon: undefined, said: "", figure: labels || mean } as const;
  }
  const passes = given.filter(({ passed }) => passed).length;
  const figure =
    scores.length > 1
      ? `${passes}/${given.length}`
      : values.every((value) => value === 0 || value === 1)
        ? ""
        : mean;
  if (passes === given.length) return { tone: "good", icon: Check, said: "passed", figure } as const;
  if (passes === 0) return { tone: "bad", icon: X, said: "not passed", figure } as const;
  return { tone: "warn", icon: undefined, said: "passed", figure } as const;
}

/** One chip for each scorer. The scores of a cell's repeats are taken together. */
export function ScoreChips({ scores }: { scores: readonly Mark[] }) {
  return [...new Map(scores.map((score) => [score.scorerId, score.scorerName]))].map(([id, name]) => {
    const own = scores.filter(({ scorerId }) => scorerId === id);
    const { tone, icon, said, figure } = look(own);
    const wrong = [...new Set(own.flatMap(({ wrongFields }) => wrongFields ?? []))].join(", ");
    const title = `${name}: ${said} ${figure}`.trim() + (wrong && `. Wrong: ${wrong}`);
    return (
      <Badge key={id} tone={tone} icon={icon} title={title}>
        <span className="truncate">{wrong ? `${name}: ${wrong}` : name}</span>
        <span className="visually-hidden"> {said} </span>
        {figure && <span className="number">{figure}</span>}
      </Badge>
    );
  });
}
