import "./settings.css";
import { Building2, Coins, KeyRound, Plug, Webhook, Wrench } from "lucide-react";
import { NavLink, Outlet } from "react-router";
import { Endpoints } from "./Endpoints";
import { Keys } from "./Keys";
import { Organization } from "./Organization";
import { Providers } from "./Providers";
import { Spend } from "./Spend";
import { Tools } from "./Tools";

export const TABS = [
  { path: "providers", label: "Providers", icon: Plug, Tab: Providers },
  { path: "endpoints", label: "Endpoints", icon: Webhook, Tab: Endpoints },
  { path: "tools", label: "Tools", icon: Wrench, Tab: Tools },
  { path: "keys", label: "Keys and roles", icon: KeyRound, Tab: Keys },
  { path: "spend", label: "Spend", icon: Coins, Tab: Spend },
  { path: "organization", label: "Organization", icon: Building2, Tab: Organization },
];

export function SettingsPage() {
  return (
    <div className="settings">
      <nav aria-label="Settings">
        {TABS.map(({ path, label, icon: Icon }) => (
          <NavLink key={path} to={path} className="menu-item">
            <Icon aria-hidden />
            {label}
          </NavLink>
        ))}
      </nav>
      <Outlet />
    </div>
  );
}
