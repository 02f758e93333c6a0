const CELL = /(?:"([^"]*(?:""[^"]*)*)"|([^\t\n]*))(\t|\n|$)/gy;

/** The lines of cells that a spreadsheet copies. An empty line counts, since it stands for an empty cell. */
export function copiedCells(text: string): string[][] {
  const lines: string[][] = [[]];
  for (const [whole, quoted, plain, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    // A spreadsheet adds quotes only where it must, so any others belong to the text.
    const cell =
      quoted === undefined ? plain : /["\t\n]/.test(quoted) ? quoted.replaceAll('""', '"') : undefined;
    lines.at(-1)?.push(cell ?? whole.trimEnd());
    if (!end) break;
    if (end === "\n") lines.push([]);
  }
  return lines;
}
