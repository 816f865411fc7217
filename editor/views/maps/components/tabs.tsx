import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { TabRow } from "../../../ui/tab-row.tsx";

type TabsProps<Name extends string> = ComponentProps<typeof TabRow<Name>> & {
  /** At the far end of the row of tabs. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
};

export function Tabs<Name extends string>({ actions, children, ...row }: TabsProps<Name>): JSX.Element {
  return (
    <div class="pane">
      <div class="pane-head">
        <TabRow {...row} />
        {actions}
      </div>
      <div key={row.shown} class="pane maps-grow" role="tabpanel" aria-label={row.shown}>
        {children}
      </div>
    </div>
  );
}
