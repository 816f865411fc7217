import type { ComponentChildren, JSX } from "preact";
import { BarStatusSlot } from "../ui/bar-status.tsx";
import candle from "../ui/styles/candle.svg";

export function Bar({ name, children }: { readonly name: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <header class="bar">
      <h1 class="bar-name">
        <img src={candle} alt="" width={22} height={22} />
        {name}
      </h1>
      {children}
      <BarStatusSlot />
    </header>
  );
}
