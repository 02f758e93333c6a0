import { Store } from "../api/store";

export type Theme = "system" | "light" | "dark";

const STORED_AS = "proofboard.theme";

export const theme = new Store((localStorage.getItem(STORED_AS) ?? "system") as Theme);

export function applyTheme(chosen: Theme): void {
  localStorage.setItem(STORED_AS, chosen);
  document.documentElement.dataset.theme = chosen;
  theme.set(chosen);
}
