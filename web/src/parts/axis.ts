export interface Axis {
  ticks: number[];
  /** From 0 at the first tick to 1 at the last. */
  share: (value: number) => number;
}

/** Round ticks, in about `steps` steps, that take in all the values. */
export function axisOver(values: readonly number[], steps = 4): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step + 1e-9);
  const length = Math.max(1, Math.ceil(most / step - 1e-9) - first);
  return {
    ticks: Array.from({ length: length + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12))),
    share: (value) => (value / step - first) / length,
  };
}
