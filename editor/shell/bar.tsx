import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import candle from "../styles/candle.svg";
import { route, routeHref } from "./route.ts";
import { VIEWS } from "./views.ts";

const status = signal<ComponentChildren>(null);

/** Render this anywhere in a view: its children show at the right of the bar. */
export function BarStatus({ children }: { readonly children: ComponentChildren }): null {
  useLayoutEffect(() => {
    status.value = children;
    return () => {
      status.value = null;
    };
  }, [children]);
  return null;
}

export function Bar(): JSX.Element {
  return (
    <header class="bar">
      <h1 class="bar-name">
        <img src={candle} alt="" width={22} height={22} />
        Tallow
      </h1>
      <nav aria-label="Views">
        {VIEWS.map(({ name, title }) => (
          <a key={name} href={routeHref(name)} aria-current={route.value.view === name ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <div class="bar-status">{status.value}</div>
    </header>
  );
}
