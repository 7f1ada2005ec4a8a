/** Light or dark, as the notebook has it. */

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  const { body, documentElement: page } = document;
  // JupyterLab's theme does not change prefers-color-scheme.
  if (body.dataset.jpThemeLight) return body.dataset.jpThemeLight === "false";
  const named = `${body.className} ${body.dataset.theme} ${page.className} ${page.dataset.theme}`.match(/dark|light/);
  return named ? named[0] === "dark" : systemIsDark().matches;
}

export function followTheme(element: HTMLElement, signal: AbortSignal): void {
  const apply = () => element.toggleAttribute("data-dark", isDark());
  const observer = new MutationObserver(apply);
  for (const watched of [document.body, document.documentElement]) {
    observer.observe(watched, { attributeFilter: ["data-jp-theme-light", "data-theme", "class"] });
  }
  systemIsDark().addEventListener("change", apply, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  apply();
}
