import { remembered } from "./preferences";

const theme = remembered<"light" | "dark" | "system">("theme", "system");

theme.subscribe((chosen) => {
  document.documentElement.dataset.theme = chosen;
});

export function toggleTheme(): void {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme.value === "system" ? systemIsDark : theme.value === "dark";
  theme.value = dark ? "light" : "dark";
}
