import type { ComponentChildren, JSX } from "preact";
import { barStatus } from "../ui/bar-status.tsx";
import candle from "../ui/styles/candle.svg";

export function Bar({ name, children }: { readonly name: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <header class="bar">
      <h1 class="bar-name">
        <img src={candle} alt="" width={22} height={22} />
        {name}
      </h1>
      {children}
      <div class="bar-status">{barStatus.value}</div>
    </header>
  );
}
