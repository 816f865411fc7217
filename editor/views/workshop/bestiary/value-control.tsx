import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf, member, objectOf, textOf } from "../../../../src/formats/editing/json.ts";
import { bareName, type Vocabulary } from "../../../../src/formats/editing/vocabulary.ts";
import type { Json, Schema, Schemas } from "../../../../src/protocol/schema.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Choice } from "./choice.tsx";
import { ListControl } from "./list-control.tsx";
import { isCode } from "./sections.ts";
import { TextControl } from "./text-control.tsx";
import { blankOf, valueFor, withMember } from "./values.ts";
import { spaced } from "./wording.ts";

interface ControlProps {
  readonly label: string;
  readonly value: Json | undefined;
  readonly words: Vocabulary;
  readonly onChange: (value: Json | undefined) => void;
}

interface ValueControlProps extends ControlProps {
  readonly schema: Schema;
  /** The value that this one builds on. */
  readonly below?: Json | undefined;
}

/** The control for a value of any schema. It takes and gives values as they are when loaded. */
export function ValueControl(props: ValueControlProps): JSX.Element {
  const { label, schema, value, words, onChange } = props;
  const none = schema.optional && schema.default === undefined ? "none" : undefined;
  switch (schema.type) {
    case "boolean":
      return none ? (
        <Choice
          label={label}
          none="not set"
          value={value === undefined ? "" : value ? "yes" : "no"}
          options={["yes", "no"]}
          onChoose={(text) => onChange(text ? text === "yes" : undefined)}
        />
      ) : (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case "choice":
      return (
        <Choice
          label={label}
          none={none}
          value={textOf(value)}
          options={schema.choices}
          onChoose={(text) => onChange(text || undefined)}
        />
      );
    case "id":
    case "entry": {
      const id = textOf(schema.type === "id" ? value : objectOf(value)["id"]);
      const wording = (option: string): string =>
        words.qualify(schema.kind, bareName(option)) === option ? bareName(option) : option;
      const options = words.definitions(schema.kind).map((each) => each.id);
      const choose = (text: string): void => onChange(text ? valueFor(schema, text, words) : undefined);
      return (
        <>
          <Choice label={label} none={none} value={id} options={options} wording={wording} sorted onChoose={choose} />
          {schema.type === "entry" && <Params {...props} kind={schema.kind} />}
        </>
      );
    }
    case "colour":
      return (
        <>
          <input
            type="color"
            aria-label={`${label} picker`}
            value={textOf(value) || "#000000"}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          <TextControl {...props} />
        </>
      );
    case "list": {
      const { of } = schema;
      const item = (control: Omit<ControlProps, "words">): JSX.Element | null => {
        if (of.type === "entry") return <Params {...control} words={words} kind={of.kind} />;
        return of.type === "id" ? null : <ValueControl {...control} words={words} schema={of} />;
      };
      return (
        <ListControl
          label={label}
          of={of}
          items={listOf(value)}
          below={listOf(props.below)}
          words={words}
          item={item}
          onChange={onChange}
        />
      );
    }
    case "record":
      return value === undefined ? (
        <Button icon={Plus} onClick={() => onChange(blankOf(schema, words))}>
          Set {label.toLowerCase()}
        </Button>
      ) : (
        <Members {...props} fields={schema.fields} />
      );
    case "map":
      return <MapControl {...props} of={schema.of} />;
    default:
      return <TextControl {...props} />;
  }
}

function Members({
  label,
  value,
  words,
  fields,
  onChange,
}: ControlProps & { readonly fields: Schemas }): JSX.Element | null {
  const record = objectOf(value);
  const shown = Object.entries(fields).filter(([, schema]) => !isCode(schema));
  if (shown.length === 0) return null;
  return (
    <div class="form-members">
      {shown.map(([name, schema]) => (
        <div key={name} class="form-member" title={schema.doc} data-type={schema.type}>
          <span class="form-hint">{spaced(name)}</span>
          <ValueControl
            label={`${label}: ${spaced(name)}`}
            schema={schema}
            value={member(record, name)}
            words={words}
            onChange={(next) => onChange(withMember(record, name, next, fields))}
          />
        </div>
      ))}
    </div>
  );
}

function Params({ label, value, words, kind, onChange }: ControlProps & { readonly kind: string }): JSX.Element {
  const entry = objectOf(value);
  const fields = words.paramsOf(kind, textOf(entry["id"]));
  const change = (params: Json | undefined): void => onChange(withMember(entry, "params", params));
  return <Members label={label} value={entry["params"]} words={words} fields={fields} onChange={change} />;
}

function MapControl({ label, value, words, of, onChange }: ControlProps & { readonly of: Schema }): JSX.Element {
  const map = objectOf(value);
  const [key, setKey] = useState("");
  const isFree = key.trim() !== "" && !Object.hasOwn(map, key.trim());
  const add = (): void => {
    if (!isFree) return;
    onChange(withMember(map, key.trim(), blankOf(of, words)));
    setKey("");
  };
  return (
    <div class="form-list">
      {Object.entries(map).map(([name, item]) => (
        <div key={name} class="form-pair">
          <code>{name}</code>
          <ValueControl
            label={`${label}: ${name}`}
            schema={of}
            value={item}
            words={words}
            onChange={(next) => onChange(withMember(map, name, next))}
          />
          <IconButton
            icon={X}
            label={`Remove ${name}`}
            once
            onClick={() => onChange(withMember(map, name, undefined))}
          />
        </div>
      ))}
      <div class="form-pair form-add">
        <input
          class="field"
          aria-label={`New key of ${label}`}
          placeholder="New key"
          value={key}
          onInput={(event) => setKey(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && add()}
        />
        <IconButton icon={Plus} label={`Add to ${label}`} disabled={!isFree} onClick={add} />
      </div>
    </div>
  );
}
