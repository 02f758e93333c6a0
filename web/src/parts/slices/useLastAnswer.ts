import { useState } from "react";
import type { Data } from "../../api/useData";

/** Keeps an answer on show while that for other variables loads, so that its controls keep their focus. */
export function useLastAnswer<Result>(read: Data<Result>): Data<Result> {
  const [last, setLast] = useState(read.data);
  if (read.data && read.data !== last) setLast(read.data);
  return read.data || read.error ? read : { ...read, data: last };
}
