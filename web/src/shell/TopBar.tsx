import { Building2, ChevronDown, LogOut, Monitor, Moon, Sun, UserRound, WifiOff } from "lucide-react";
import { Link } from "react-router";
import { reconnecting } from "../api/live";
import { useViewer } from "../api/session";
import { signInUrl } from "../api/signInStatus";
import { useStore } from "../api/store";
import { Badge } from "../ui/Badge";
import { Menu } from "../ui/Menu";
import { Navigation } from "./Navigation";
import { signOut } from "./signOut";
import { applyTheme, theme } from "./theme";

const THEMES = [
  { name: "system", label: "System theme", icon: Monitor },
  { name: "light", label: "Light", icon: Sun },
  { name: "dark", label: "Dark", icon: Moon },
] as const;

function AccountMenu() {
  const { organization, otherOrganizationNames, person, role } = useViewer();
  const chosen = useStore(theme);
  const name = (
    <>
      <span className="truncate">{person?.name ?? organization.name}</span> <Badge>{role}</Badge>{" "}
      <ChevronDown aria-hidden />
    </>
  );
  return (
    <Menu
      align="end"
      button={{ variant: "quiet", title: "Theme and sign-out", children: name }}
      items={[
        ...(person
          ? [
              {
                label: person.email ?? person.name,
                hint: organization.name,
                icon: UserRound,
                disabled: true,
              },
              ...otherOrganizationNames.map((other) => ({
                label: `Switch to ${other}`,
                icon: Building2,
                run: () => location.assign(signInUrl({ organization: other })),
              })),
              "divider" as const,
            ]
          : []),
        ...THEMES.map(({ name, ...item }) => ({
          ...item,
          checked: name === chosen,
          run: () => applyTheme(name),
        })),
        "divider",
        { label: "Sign out", icon: LogOut, run: signOut },
      ]}
    />
  );
}

export function TopBar() {
  const lost = useStore(reconnecting);
  return (
    <header className="top-bar">
      <Link to="/" className="brand">
        <img src="/favicon.svg" alt="" width={20} height={20} />
        Proofboard
      </Link>
      <Navigation />
      <span role="status">
        {lost && (
          <Badge tone="warn" icon={WifiOff}>
            Reconnecting…
          </Badge>
        )}
      </span>
      <AccountMenu />
    </header>
  );
}
