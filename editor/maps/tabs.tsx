import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";

interface TabsProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly shown: Name;
  readonly onShow: (name: Name) => void;
  /** At the far end of the row of tabs. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const { label, names, shown, onShow, actions, children } = props;
  const press = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? names.length - 1 : 0;
    if (step === 0) return;
    const next = (names.indexOf(shown) + step) % names.length;
    onShow(names[next] ?? shown);
    currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div class="maps-pane">
      <div class="pane-head">
        <div class="tools-tabs" role="tablist" aria-label={label} onKeyDown={press}>
          {names.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === shown}
              tabIndex={name === shown ? 0 : -1}
              onClick={() => onShow(name)}
            >
              {name}
            </button>
          ))}
        </div>
        {actions}
      </div>
      <div key={shown} class="maps-pane maps-grow" role="tabpanel" aria-label={shown}>
        {children}
      </div>
    </div>
  );
}
