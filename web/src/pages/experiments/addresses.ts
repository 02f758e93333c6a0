interface Named {
  id: string;
}

export const against = (candidate: Named, baseline: Named) =>
  `/experiments/${candidate.id}/against/${baseline.id}`;

export const sideBySide = (run: Named) => `/experiments/runs/${run.id}`;
