import { BROWSE } from "../../api/session";

export const SANDBOX_NEEDS = [...BROWSE, "playground.update"] as const;
