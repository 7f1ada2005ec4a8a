/** Light or dark, as the notebook or the page has it. */

const THEME_ATTRIBUTES = ["data-jp-theme-light", "data-theme", "data-md-color-scheme", "data-bs-theme", "class"];

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)");

/** Undefined, if the page does not name its theme. */
function isNamedDark(): boolean | undefined {
  const { body, documentElement: page } = document;
  // JupyterLab's theme does not change prefers-color-scheme.
  if (body.dataset.jpThemeLight) return body.dataset.jpThemeLight === "false";
  const named = `${body.className} ${body.dataset.theme} ${page.className} ${page.dataset.theme}`.match(/dark|light/);
  return named ? named[0] === "dark" : undefined;
}

function hasLightText(element: HTMLElement): boolean {
  const colour = /^rgba?\((\d+), (\d+), (\d+)/.exec(getComputedStyle(element).color);
  if (!colour) return systemIsDark().matches;
  const [, red = 0, green = 0, blue = 0] = colour.map(Number);
  return red + green + blue > 3 * 140;
}

export function followTheme(element: HTMLElement, signal: AbortSignal): void {
  const show = (isDark: boolean) => element.toggleAttribute("data-dark", isDark);
  const apply = () => {
    const named = isNamedDark();
    // Asking for a colour lays the page out, so all its tables ask together, just before it is painted.
    if (named === undefined) requestAnimationFrame(() => show(hasLightText(element)));
    else show(named);
  };
  const observer = new MutationObserver(apply);
  for (const watched of [document.body, document.documentElement]) {
    observer.observe(watched, { attributeFilter: THEME_ATTRIBUTES });
  }
  systemIsDark().addEventListener("change", apply, { signal });
  // A page may fade from one theme to the other.
  document.body.addEventListener("transitionend", ({ target }) => target === document.body && apply(), { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  apply();
}
