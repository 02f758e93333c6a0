import { useEffect } from "react";
import { Outlet, useLocation, useNavigation } from "react-router";
import { keyRefused } from "../api/client";
import { ViewerDocument } from "../api/generated";
import { personId, storedKey } from "../api/key";
import { ViewerContext } from "../api/session";
import { useStore } from "../api/store";
import { useData } from "../api/useData";
import { UnsavedNotices } from "../edits/UnsavedNotices";
import { closeDialogsLeftBehind, Dialogs } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { Toasts } from "../ui/toasts";
import { SignIn } from "./SignIn";
import { RENEWED_PATH, Renewed, SignInEnded } from "./SignInEnded";
import { TopBar } from "./TopBar";

function SignedIn() {
  const session = useData(ViewerDocument, {});
  const { pathname } = useLocation();
  const fetchingPage = useNavigation().state === "loading";
  useEffect(closeDialogsLeftBehind, [pathname]);
  // The shell outlives each page, and someone else may have changed the key's role.
  useEffect(() => session.refresh, [session.refresh, pathname]);
  return (
    <>
      <SignInEnded organization={session.data?.viewer.organization.name} />
      <Loaded from={session}>
        {({ viewer }) => (
          <ViewerContext value={viewer}>
            <TopBar />
            <UnsavedNotices />
            <main aria-busy={fetchingPage}>
              <Outlet />
            </main>
            <Dialogs />
            <Toasts />
          </ViewerContext>
        )}
      </Loaded>
    </>
  );
}

export function Shell() {
  const refused = useStore(keyRefused);
  const { pathname } = useLocation();
  if (pathname === RENEWED_PATH && personId()) return <Renewed />;
  if (!refused && (storedKey() ?? personId()) !== null) return <SignedIn />;
  return (
    <>
      <UnsavedNotices />
      <SignIn refused={refused} />
    </>
  );
}
