/** As the server has it: a slash at the path's end, the host's case and a default port change nothing. */
export function sameAddress(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => {
    if (!URL.canParse(text)) return text.trim();
    const { origin, pathname, search } = new URL(text);
    return origin + pathname.replace(/\/+$/, "") + search;
  });
  return first === second;
}
