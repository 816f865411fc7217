import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import candle from "../ui/styles/candle.svg";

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

export function Bar({ name, children }: { readonly name: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <header class="bar">
      <h1 class="bar-name">
        <img src={candle} alt="" width={22} height={22} />
        {name}
      </h1>
      {children}
      <div class="bar-status">{status.value}</div>
    </header>
  );
}
