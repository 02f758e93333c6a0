import { useEffect, useState } from "react";
import type { Document } from "../api/client";
import { useData } from "../api/useData";
import { type Search, SHORT_LIST } from "../ui/Picker";

const PAUSE_MS = 200;

interface Found<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean };
}

/** The text, once typing has paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return text && settled;
}

/**
 * Searches a list on the server, by a query that takes `search`. `read` finds the list in its answer.
 * Null in place of the other variables reads nothing.
 */
export function useSearch<Result, Variables extends { search?: string | null }, Item>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables> | null,
  read: (result: Result) => Found<Item> | undefined,
): Search & { items: Item[] } {
  const [text, setText] = useState("");
  const search = useSettled(text.trim());
  const whole = useData(document, variables);
  const narrowed = useData(document, variables && search ? { ...variables, search } : null);
  const { data, error } = search ? narrowed : whole;
  const [first, found] = [whole.data && read(whole.data), data && read(data)];
  return {
    text,
    setText,
    items: found?.nodes ?? [],
    long: !!first && (first.pageInfo.hasNextPage || first.nodes.length > SHORT_LIST),
    more: found?.pageInfo.hasNextPage ?? false,
    pending: variables !== null && !error && (!data || search !== text.trim()),
    failure: error?.message,
  };
}
