import { ChevronDown } from "lucide-react";
import { Link, useLocation } from "react-router";
import { useDenial } from "../api/session";
import { Menu } from "../ui/Menu";
import { navigation, type NavigationEntry } from "./pages";

/** A menu for each group of pages. Where the key may open only one of a group, its link stands in the menu's place. */
export function Navigation() {
  const { pathname } = useLocation();
  const denial = useDenial();
  const offered = navigation.filter(({ needs }) => !denial(needs));
  const isCurrent = ({ matches, to }: NavigationEntry) => matches?.test(pathname) ?? pathname.startsWith(to);
  return (
    <nav aria-label="Main" className="row grow">
      {offered.map((entry) => {
        const { label, to, group } = entry;
        const entries = group ? offered.filter((one) => one.group === group) : [entry];
        if (entry !== entries[0]) return null;
        if (entries.length === 1)
          return (
            <Link key={to} to={to} className="button quiet" aria-current={isCurrent(entry) && "page"}>
              {label}
            </Link>
          );
        const name = (
          <>
            {group}
            <ChevronDown aria-hidden />
          </>
        );
        return (
          <Menu
            key={to}
            button={{
              variant: "quiet",
              "aria-current": entries.some(isCurrent),
              children: name,
            }}
            items={entries.map((one) => ({ ...one, current: isCurrent(one) }))}
          />
        );
      })}
    </nav>
  );
}
