import { NumberField } from "../ui/fields";
import { DOLLAR_BUDGET } from "./bounds";

export const budgetOf = (usd: number | null) => (usd === null ? null : { usd: usd.toFixed(9) });

export function BudgetField(field: { value: number | null; onChange: (value: number | null) => void }) {
  return <NumberField label="Budget, in dollars" placeholder="No cap" {...DOLLAR_BUDGET} {...field} />;
}
