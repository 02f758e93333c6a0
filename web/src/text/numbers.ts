export interface Bounds {
  min?: number;
  max?: number;
  /** 1 asks for a whole number. */
  step?: number | string;
}

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Null for no text, and NaN for text that is no number. `0,5` is a half, but `1,500` could be either. */
export function readNumber(typed: string): number | null {
  const text = typed.trim();
  if (!text) return null;
  const number = NUMBER.test(text) && !THOUSANDS.test(text) ? Number(text.replace(",", ".")) : NaN;
  return Number.isFinite(number) ? number : NaN;
}

/** What is wrong with a typed number, if anything. Null is an empty field, and NaN text that is no number. */
export function numberFault(value: number | null, { min, max, step }: Bounds): string | undefined {
  if (value === null) return;
  if (!Number.isFinite(value)) return "This must be a number, such as 1500 or 0.5.";
  if (step === 1 && !Number.isInteger(value)) return "This must be a whole number.";
  if (min !== undefined && value < min) return `This must be at least ${exactly(min)}.`;
  const most = max ?? Number.MAX_SAFE_INTEGER;
  if (value > most) return `This must be at most ${exactly(most)}.`;
}

function exactly(bound: number): string {
  return bound.toLocaleString("en-US", { maximumFractionDigits: 9 });
}
