/** What the server accepts for the numbers that several forms ask for. */

import type { Bounds } from "../text/numbers";

export const DOLLAR_BUDGET: Bounds = { min: 0.000000001, max: 1_000_000_000 };
export const TOKEN_BUDGET: Bounds = { min: 1, step: 1 };
export const REPEATS: Bounds = { min: 1, step: 1 };
export const MARGIN_POINTS: Bounds = { min: 0, max: 99.99 };
export const CONFIDENCE_PERCENT: Bounds = { min: 50, max: 99.99 };
