export interface Bounds {
  min?: number;
  max?: number;
  /** 1 asks for a whole number. */
  step?: number | string;
}

/** What is wrong with a typed number, if anything. Null is an empty field, and NaN text that is no number. */
export function numberFault(value: number | null, { min, max, step }: Bounds): string | undefined {
  if (value === null) return;
  if (!Number.isFinite(value)) return "This must be a number.";
  if (step === 1 && !Number.isInteger(value)) return "This must be a whole number.";
  if (min !== undefined && value < min) return `This must be at least ${exactly(min)}.`;
  const most = max ?? Number.MAX_SAFE_INTEGER;
  if (value > most) return `This must be at most ${exactly(most)}.`;
}

function exactly(bound: number): string {
  return bound.toLocaleString("en-US", { maximumFractionDigits: 9 });
}
