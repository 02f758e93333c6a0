import "@fontsource-variable/inter/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import "./styles/shell.css";
import "./styles/parts.css";
import "./styles/results.css";
import "./styles/sheet.css";
import "./styles/phone.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";
import { Provider } from "urql";
import { client } from "./api/client";
import { TYPENAMES } from "./api/dependencies";
import { personId, storedKey, watchKey } from "./api/key";
import { onReturn, refetch } from "./api/refetch";
import { loadSignInStatus, signInStatus } from "./api/signInStatus";
import { AllowedPage } from "./shell/AllowedPage";
import { routes } from "./shell/pages";
import { Shell } from "./shell/Shell";
import { followSignInLink } from "./shell/signInLink";
import { applyTheme, theme } from "./shell/theme";
import { Crashed, NotFound } from "./shell/ErrorPages";
import { toast } from "./ui/toasts";

applyTheme(theme.get());
if (storedKey() === null) await loadSignInStatus();
// Without a sign-in, the sign-in page shows it.
const refusal = personId() && signInStatus.get()?.refusal;
if (refusal) toast(refusal, "bad");
await followSignInLink();
watchKey(() => location.reload());
addEventListener("hashchange", () => void followSignInLink().then((taken) => taken && location.reload()));
onReturn(() => refetch(TYPENAMES));

const pages = {
  element: <AllowedPage />,
  errorElement: <Crashed />,
  children: [...routes, { path: "*", element: <NotFound /> }],
};
const router = createBrowserRouter([{ element: <Shell />, errorElement: <Crashed />, children: [pages] }]);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Provider value={client}>
      <RouterProvider router={router} />
    </Provider>
  </StrictMode>,
);
