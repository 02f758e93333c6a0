const TITLES = {
  params: "Parameters",
  tools: "Tools",
  template: "Template language",
  attachments: "Attachments",
  toolResults: "Tool results",
  maxSteps: "Max steps",
  turns: "Further turns",
  user: "Simulated user",
  responseFormat: "Response format",
};

type Setting = keyof typeof TITLES;

/** A column's settings under their titles, for the pages that show a column without editing it. */
export function titledSettings(valueOf: (name: Setting) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(TITLES).map(([name, title]) => [title, valueOf(name as Setting)]));
}
