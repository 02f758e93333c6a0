import { Navigate, Outlet, useLocation } from "react-router";
import { useDenial } from "../api/session";
import { Denied } from "./ErrorPages";
import { navigation, needsOf } from "./pages";

/** The page at the address, if the key may open it. One that cannot list boards starts where it can. */
export function AllowedPage() {
  const { pathname } = useLocation();
  const denial = useDenial();
  const reason = denial(needsOf(pathname));
  if (!reason) return <Outlet />;
  const start = pathname === "/" && navigation.find(({ needs }) => !denial(needs));
  return start ? <Navigate to={start.to} replace /> : <Denied reason={reason} />;
}
