import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Prose } from "./Prose";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", actions, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div className="grow">{typeof children === "string" ? <Prose text={children} /> : children}</div>
      {actions}
    </div>
  );
}
