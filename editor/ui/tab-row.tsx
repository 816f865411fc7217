import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import "./tab-row.css";

interface TabRowProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly shown: Name;
  readonly onShow: (name: Name) => void;
  /** What follows a tab's name. */
  readonly badge?: (name: Name) => ComponentChildren;
}

export function TabRow<Name extends string>({ label, names, shown, onShow, badge }: TabRowProps<Name>): JSX.Element {
  const press = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? names.length - 1 : 0;
    if (step === 0) return;
    const next = (names.indexOf(shown) + step) % names.length;
    onShow(names[next] ?? shown);
    currentTarget.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div class="tab-row" role="tablist" aria-label={label} onKeyDown={press}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === shown}
          tabIndex={name === shown ? 0 : -1}
          onClick={() => onShow(name)}
        >
          {name} {badge?.(name)}
        </button>
      ))}
    </div>
  );
}
