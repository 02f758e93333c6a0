import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import type { Data } from "../api/useData";
import { Button } from "./Button";
import { Notice } from "./Notice";

export function Spinner() {
  return (
    <div className="spinner" role="status" aria-label="Loading">
      <LoaderCircle className="spin" aria-hidden />
    </div>
  );
}

/** Shows a spinner, then the data of `useData` or the reason that there is none. */
export function Loaded<Result>({
  from,
  children,
}: {
  from: Data<Result>;
  children: (data: Result) => ReactNode;
}) {
  if (from.data !== undefined) return children(from.data);
  if (!from.error) return <Spinner />;
  if (from.error.code === "FORBIDDEN") return <Notice>{from.error.message}</Notice>;
  const retry = (
    <Button small onClick={from.refresh}>
      Try again
    </Button>
  );
  return (
    <div className="load-failure">
      <Notice tone="bad" actions={retry}>
        {from.error.message}
      </Notice>
    </div>
  );
}
