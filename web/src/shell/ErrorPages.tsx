import { Lock, RefreshCw, SearchX, TriangleAlert } from "lucide-react";
import { Link, useRouteError } from "react-router";
import { messageOf } from "../api/errors";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { useTitle } from "../ui/Page";

export function NotFound({ what = "page" }: { what?: string }) {
  useTitle("Not found");
  const home = (
    <Link className="button plain" to="/">
      Go to the latest board
    </Link>
  );
  return (
    <EmptyState page icon={SearchX} title={`There is no such ${what}`} actions={home}>
      It may have been deleted, or belong to another organization.{" "}
      {what === "board" && <Link to="/trash">Look for it in the trash.</Link>}
    </EmptyState>
  );
}

export function Denied({ reason }: { reason: string }) {
  useTitle("Not allowed");
  return (
    <EmptyState page icon={Lock} title="This page is not open to your role">
      {reason} Whoever manages the keys can change its role.
    </EmptyState>
  );
}

const reload = <Button onClick={() => location.reload()}>Reload</Button>;

/** An upgrade takes away the files that an open tab asks for. Reloading is left to the user, who may have unsaved edits. */
export function NotLoaded() {
  useTitle("Not loaded");
  return (
    <EmptyState page icon={RefreshCw} title="Reload to open this page" actions={reload}>
      Proofboard has been upgraded since this tab was opened, or could not be reached.
    </EmptyState>
  );
}

export function Crashed() {
  return (
    <EmptyState page icon={TriangleAlert} title="This page ran into a fault" actions={reload}>
      {messageOf(useRouteError())}
    </EmptyState>
  );
}
