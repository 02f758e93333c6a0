import { fieldName } from "./json";

export interface TemplatePart {
  text: string;
  variable: boolean;
}

// The server's rule: a backslash escapes, and a name holds no brace, quote or line break.
const TOKEN = /\\\{\{|\{\{([^{}"\r\n]{1,200})\}\}/g;

/** The server's rule: names that differ only in letter case, spaces, underscores and hyphens fit each other. */
function loose(name: string): string {
  return fieldName(name)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s_-]+/g, "");
}

/** The variables that none of `fields` fits, each in its first spelling. */
export function missingFields(variables: readonly string[], fields: readonly string[] = []): string[] {
  const found = new Set(fields.map(loose));
  return variables.filter((name) => !found.has(loose(name)) && found.add(loose(name)));
}

/** The parts, joined, are the source again. */
export function splitTemplate(source: string): TemplatePart[] {
  const parts: TemplatePart[] = [];
  let done = 0;
  for (const token of source.matchAll(TOKEN)) {
    if (!token[1]?.trim()) continue;
    parts.push(
      { text: source.slice(done, token.index), variable: false },
      { text: token[0], variable: true },
    );
    done = token.index + token[0].length;
  }
  return [...parts, { text: source.slice(done), variable: false }].filter(({ text }) => text);
}
