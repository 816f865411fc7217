import { signal } from "@preact/signals";

/** `#/play?draft=abc` is the view `play` with one parameter. */
export interface Route {
  readonly view: string;
  readonly params: URLSearchParams;
}

type Params = Readonly<Record<string, string>>;

const FIRST_VIEW = "workshop";

function current(): Route {
  // Some programs percent-encode the whole fragment of a link that they pass on.
  const hash = location.hash.includes("=")
    ? location.hash
    : location.hash.replace(/%(?:2F|3F|3D)/gi, decodeURIComponent);
  const [, view = "", query = ""] = /^#\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { view: view === "" ? FIRST_VIEW : view, params: new URLSearchParams(query) };
}

export const route = signal(current());

addEventListener("hashchange", () => (route.value = current()));

export function routeHref(view: string, params: Params = {}): string {
  const query = new URLSearchParams(params).toString();
  return query === "" ? `#/${view}` : `#/${view}?${query}`;
}

/** With `replace`, Back does not return to the present address. */
export function navigate(view: string, params: Params = {}, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", routeHref(view, params));
  route.value = current();
}
