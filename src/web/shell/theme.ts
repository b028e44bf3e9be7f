import { browserStore } from "../api/storage.js";

const KEY = "couplet-theme";

/** The system's theme holds until the reader picks one. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = browserStore.get(KEY) ?? "";
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  browserStore.set(KEY, dataset.theme);
}
