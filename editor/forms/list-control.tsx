import { ArrowDown, ArrowUp, Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { listOf, objectOf, textOf } from "../../src/formats/editing/json.ts";
import { bareName } from "../../src/protocol/ids.ts";
import type { Json, Schema } from "../../src/protocol/schema.ts";
import { IconButton } from "../ui/button.tsx";
import type { ControlProps } from "./control-props.ts";
import { DefinitionPicker } from "./definition-picker.tsx";
import { blankOf, valueFor } from "./values.ts";
import { descriptionOf } from "./wording.ts";

interface ListControlProps extends ControlProps {
  readonly of: Schema;
  /** The list that this one builds on. */
  readonly below?: Json | undefined;
  /** The controls of one item. */
  readonly item: (props: ControlProps) => JSX.Element | null;
}

export function ListControl(props: ListControlProps): JSX.Element {
  const { label, of, context, item, onChange } = props;
  const { words, link } = context;
  const [items, below] = [listOf(props.value), listOf(props.below)];
  const element = useRef<HTMLDivElement>(null);
  const [isPicking, setPicking] = useState(false);
  const kind = of.type === "id" || of.type === "entry" ? of.kind : undefined;
  const isOrdered = kind !== "flag" && of.type !== "string";
  const focus = (selector: string): void =>
    void setTimeout(() => element.current?.querySelector<HTMLElement>(selector)?.focus());
  const focusAdd = (): void => focus(":scope > .form-add");
  const move = (from: number, to: number): void => {
    onChange(items.toSpliced(from, 1).toSpliced(to, 0, items[from] ?? null));
    // The focus follows the item, so that the same key moves it again.
    const way = to === 0 || (to > from && to < items.length - 1) ? 2 : 1;
    focus(`:scope > ol > :nth-child(${to + 1}) > .form-item-actions > :nth-child(${way})`);
  };
  const add = (value: Json): void => {
    // An inherited flag that comes back takes its old place, so that nothing need be written for it.
    const rank = (each: Json): number => (!isOrdered && below.includes(each) ? below.indexOf(each) : below.length);
    onChange([...items, value].toSorted((a, b) => (below.includes(value) ? rank(a) - rank(b) : 0)));
  };
  const stopPicking = (): void => {
    setPicking(false);
    focusAdd();
  };
  return (
    <div ref={element} class="form-list">
      <ol aria-label={label} hidden={items.length === 0}>
        {items.map((value, place) => {
          const id = textOf(of.type === "entry" ? objectOf(value)["id"] : value);
          const name = kind === undefined ? `${label} ${place + 1}` : bareName(id);
          const remove = (): void => {
            onChange(items.toSpliced(place, 1));
            if (place === items.length - 1) focusAdd();
          };
          return (
            <li key={place} class="form-item">
              <div class="form-item-body">
                {kind !== undefined && (
                  <p>
                    {link(kind, id)} <span class="form-hint">{descriptionOf(words.find(kind, id))}</span>
                  </p>
                )}
                {item({
                  label: name,
                  value,
                  context,
                  onChange: (next) => next !== undefined && onChange(items.with(place, next)),
                })}
              </div>
              <div class="form-item-actions">
                {isOrdered && (
                  <>
                    <IconButton
                      icon={ArrowUp}
                      label={`Move ${name} up`}
                      disabled={place === 0}
                      onClick={() => move(place, place - 1)}
                    />
                    <IconButton
                      icon={ArrowDown}
                      label={`Move ${name} down`}
                      disabled={place === items.length - 1}
                      onClick={() => move(place, place + 1)}
                    />
                  </>
                )}
                <IconButton icon={X} label={`Remove ${name}`} once onClick={remove} />
              </div>
            </li>
          );
        })}
      </ol>
      {isPicking && kind !== undefined ? (
        <DefinitionPicker
          kind={kind}
          definitions={words.definitions(kind).filter(({ id }) => !items.includes(id))}
          onPick={(id) => {
            add(valueFor(of, id, words));
            stopPicking();
          }}
          onClose={stopPicking}
        />
      ) : (
        <button
          type="button"
          class="button button-quiet form-add"
          aria-label={`Add to ${label}`}
          onClick={() => (kind === undefined ? add(blankOf(of, words)) : setPicking(true))}
        >
          <Plus aria-hidden="true" /> Add
        </button>
      )}
    </div>
  );
}
