import "@fontsource-variable/inter/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import "./styles/shell.css";
import "./styles/parts.css";
import "./styles/results.css";
import "./styles/sheet.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";
import { Provider } from "urql";
import { client } from "./api/client";
import { TYPENAMES } from "./api/dependencies";
import { adoptKeyFromAddress, watchKey } from "./api/key";
import { onReturn, refetch } from "./api/refetch";
import { routes } from "./shell/pages";
import { Shell } from "./shell/Shell";
import { applyTheme, theme } from "./shell/theme";
import { Crashed, NotFound } from "./shell/ErrorPages";

applyTheme(theme.get());
adoptKeyFromAddress();
watchKey(() => location.reload());
addEventListener("hashchange", () => {
  if (adoptKeyFromAddress()) location.reload();
});
onReturn(() => refetch(TYPENAMES));

const pages = { errorElement: <Crashed />, children: [...routes, { path: "*", element: <NotFound /> }] };
const router = createBrowserRouter([{ element: <Shell />, errorElement: <Crashed />, children: [pages] }]);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Provider value={client}>
      <RouterProvider router={router} />
    </Provider>
  </StrictMode>,
);
