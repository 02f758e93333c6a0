/** The words of rules, as choices and badges. */

import { Check, X } from "lucide-react";
import { query } from "../../api/client";
import { ModelChoicesDocument, type ModelInput } from "../../api/generated";
import { type ModelChoice, providerOf } from "../../parts/ModelPicker";
import { words } from "../../text/format";
import { Badge } from "../../ui/Badge";

const options = <Value extends string>(...values: Value[]) =>
  values.map((value) => ({ value, label: words(value) }));

export const MODALITIES = options("MUST", "MUST_NOT", "SHOULD", "MAY", "INFO");
export const SEVERITIES = options("LOW", "MEDIUM", "HIGH", "CRITICAL");
export const INPUT_TYPES = options("CODE", "FACTS");
export const EXPECTATIONS = [
  { value: "DENY", label: "Deny: it breaks the rule" },
  { value: "ALLOW", label: "Allow: it keeps the rule" },
] as const;
export const SAMPLE_HINTS = { CODE: "A snippet or a unified diff.", FACTS: "A JSON object, or plain prose." };

/** A judge's verdict on a test case. Its colour says whether that was the expected one. */
export function Judged({ verdict, right, stale }: { verdict: string; right: boolean; stale?: boolean }) {
  return (
    <Badge
      tone={stale ? "neutral" : right ? "good" : "bad"}
      icon={stale ? undefined : right ? Check : X}
      title={stale ? "The rule, its judge or the case has changed since." : undefined}
    >
      {words(verdict)}
      {stale ? " · stale" : <span className="visually-hidden">{right ? ", as expected" : ", wrong"}</span>}
    </Badge>
  );
}

/** The API wants the default provider by its id. */
export async function modelInput({ providerId, model }: ModelChoice): Promise<ModelInput> {
  const id = providerId ?? providerOf((await query(ModelChoicesDocument, {})).providers, null)?.id;
  if (!id) throw new Error("There is no default provider. Choose one, or add one under Settings.");
  return { providerId: id, model };
}
