/** A comparison or a metric with the figures that lead: those corrected by people's labels, if it has any. */
export function leading<Own extends { corrected: object | null }>(own: Own): Own {
  return { ...own, ...own.corrected };
}
