/** Numbers, amounts and times as the page writes them. What is unknown is a dash, never zero. */

export const UNKNOWN = "–";

type Maybe<Value> = Value | null | undefined;

export function count(amount: number): string {
  return amount.toLocaleString("en-US");
}

export function plural(amount: number, noun: string, nouns = `${noun}s`): string {
  return `${count(amount)} ${amount === 1 ? noun : nouns}`;
}

/** Small amounts keep two significant digits, so that a cheap call does not read as free. */
export function dollars(amount: Maybe<string | number>): string {
  if (amount == null) return UNKNOWN;
  const value = Number(amount);
  if (value === 0) return "$0";
  const digits = Math.abs(value) < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return value.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}

export function percent(share: Maybe<number>): string {
  if (share == null) return UNKNOWN;
  // 199 of 200 must not read as all, nor 1 of 300 as none.
  const maximumFractionDigits = share > 0.99 || share < 0.01 ? 2 : 0;
  return share.toLocaleString("en-US", { style: "percent", maximumFractionDigits });
}

export function decimal(value: Maybe<number>): string {
  return value?.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 }) ?? UNKNOWN;
}

export function duration(milliseconds: Maybe<number>): string {
  if (milliseconds == null) return UNKNOWN;
  if (milliseconds < 1_000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1_000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1_000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function moment(timestamp: string): string {
  return new Date(timestamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** BUDGET_EXHAUSTED becomes "Budget exhausted". */
export function words(code: string): string {
  const text = code.replaceAll("_", " ").toLowerCase();
  return text.charAt(0).toUpperCase() + text.slice(1);
}
