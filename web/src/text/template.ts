export interface TemplatePart {
  text: string;
  variable: boolean;
}

// The server's rule: a backslash escapes, and a name holds no brace, quote or line break.
const TOKEN = /\\\{\{|\{\{([^{}"\r\n]{1,200})\}\}/g;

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
