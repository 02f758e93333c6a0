import "./settings.css";
import {
  BellRing,
  Building2,
  Coins,
  KeyRound,
  ListChecks,
  type LucideIcon,
  Plug,
  ScrollText,
  SquareFunction,
  Users,
  Webhook,
  Wrench,
} from "lucide-react";
import type { ComponentType } from "react";
import { Navigate, NavLink, useParams } from "react-router";
import { BROWSE, type Needs, useDenial } from "../../api/session";
import { Denied, NotFound } from "../../shell/ErrorPages";
import { AuditLog } from "./AuditLog";
import { Endpoints } from "./Endpoints";
import { Functions } from "./Functions";
import { Keys } from "./Keys";
import { Organization } from "./Organization";
import { People } from "./People";
import { Providers } from "./Providers";
import { Scorers } from "./Scorers";
import { Spend } from "./Spend";
import { Tools } from "./Tools";
import { Webhooks } from "./Webhooks";

const LIST = "playground.list";

interface SettingsTab {
  path: string;
  label: string;
  icon: LucideIcon;
  Tab: ComponentType;
  /** It is offered to a key that meets any of these. */
  openTo: Needs[];
}

const GROUPS: Record<string, SettingsTab[]> = {
  Connections: [
    { path: "providers", label: "Providers", icon: Plug, Tab: Providers, openTo: [LIST, "provider.manage"] },
    {
      path: "endpoints",
      label: "Endpoints",
      icon: Webhook,
      Tab: Endpoints,
      openTo: [LIST, "endpoint.manage"],
    },
    { path: "functions", label: "Functions", icon: SquareFunction, Tab: Functions, openTo: [LIST] },
    { path: "webhooks", label: "Webhooks", icon: BellRing, Tab: Webhooks, openTo: ["webhook.manage"] },
  ],
  Library: [
    { path: "scorers", label: "Scorers", icon: ListChecks, Tab: Scorers, openTo: [BROWSE] },
    { path: "tools", label: "Tools", icon: Wrench, Tab: Tools, openTo: [LIST, "playground.create"] },
  ],
  Access: [
    { path: "keys", label: "Keys and roles", icon: KeyRound, Tab: Keys, openTo: ["key.manage", LIST] },
    { path: "people", label: "People", icon: Users, Tab: People, openTo: ["key.manage"] },
    { path: "audit", label: "Audit log", icon: ScrollText, Tab: AuditLog, openTo: ["audit.read"] },
  ],
  Account: [
    { path: "spend", label: "Spend", icon: Coins, Tab: Spend, openTo: ["spend.read"] },
    { path: "organization", label: "Organization", icon: Building2, Tab: Organization, openTo: [[]] },
  ],
};
const TABS = Object.values(GROUPS).flat();

export function SettingsPage() {
  const { tab: path } = useParams();
  const denial = useDenial();
  const offered = TABS.filter(({ openTo }) => openTo.some((needs) => !denial(needs)));
  const tab = TABS.find((one) => one.path === path);
  if (!path) return <Navigate to={`/settings/${offered[0]?.path ?? ""}`} replace />;
  if (!tab) return <NotFound />;
  return (
    <div className="settings">
      <nav aria-label="Settings">
        {Object.entries(GROUPS).map(([group, all]) => {
          const tabs = all.filter((one) => offered.includes(one));
          if (!tabs.length) return null;
          return (
            <div key={group} role="group" aria-label={group}>
              <span className="muted small" aria-hidden>
                {group}
              </span>
              {tabs.map(({ path, label, icon: Icon }) => (
                <NavLink key={path} to={`/settings/${path}`} className="menu-item">
                  <Icon aria-hidden />
                  {label}
                </NavLink>
              ))}
            </div>
          );
        })}
      </nav>
      {offered.includes(tab) ? <tab.Tab /> : <Denied reason={denial(tab.openTo[0]) ?? ""} />}
    </div>
  );
}
