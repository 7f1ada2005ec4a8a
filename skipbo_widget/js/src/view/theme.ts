/** Light or dark, as the notebook or the page has it. */

const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)");

/** A page that does not name its theme is dark if its own text is light. */
function hasLightText(element: HTMLElement): boolean {
  const colour = /^rgba?\((\d+), (\d+), (\d+)/.exec(getComputedStyle(element).color);
  if (!colour) return systemIsDark().matches;
  const [, red = 0, green = 0, blue = 0] = colour.map(Number);
  return red + green + blue > 3 * 140;
}

function isDark(element: HTMLElement): boolean {
  const { body, documentElement: page } = document;
  // JupyterLab's theme does not change prefers-color-scheme.
  if (body.dataset.jpThemeLight) return body.dataset.jpThemeLight === "false";
  const named = `${body.className} ${body.dataset.theme} ${page.className} ${page.dataset.theme}`.match(/dark|light/);
  return named ? named[0] === "dark" : hasLightText(element.parentElement ?? body);
}

export function followTheme(element: HTMLElement, signal: AbortSignal): void {
  const apply = () => element.toggleAttribute("data-dark", isDark(element));
  const observer = new MutationObserver(apply);
  for (const watched of [document.body, document.documentElement]) {
    observer.observe(watched, {
      attributeFilter: ["data-jp-theme-light", "data-theme", "data-md-color-scheme", "data-bs-theme", "class"],
    });
  }
  systemIsDark().addEventListener("change", apply, { signal });
  document.body.addEventListener(
    "transitionend",
    (event) => event.propertyName === "color" && event.target === document.body && apply(),
    { signal },
  );
  signal.addEventListener("abort", () => observer.disconnect());
  apply();
}
