import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { member, objectOf, textOf } from "../../src/formats/editing/json.ts";
import { bareName } from "../../src/protocol/ids.ts";
import type { Json, Schema, Schemas } from "../../src/protocol/schema.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Select } from "../ui/select.tsx";
import { TextField } from "../ui/text-field.tsx";
import type { ControlProps } from "./control-props.ts";
import { mayHaveNoValue } from "./controls.ts";
import { ListControl } from "./list-control.tsx";
import { ScalarControl, type ScalarControlProps } from "./scalar-control.tsx";
import { formsOf, UnionControl } from "./union-control.tsx";
import { blankOf, isCode, valueFor, withMember } from "./values.ts";
import { spaced } from "./wording.ts";
import "./value-control.css";

interface ValueControlProps extends ScalarControlProps {
  /** The value that this one builds on. */
  readonly below?: Json | undefined;
}

/** The control for a value of any schema. It takes and gives values as they are when loaded. */
export function ValueControl(props: ValueControlProps): JSX.Element {
  const { label, schema, value, context, onChange } = props;
  const { words } = context;
  switch (schema.type) {
    case "id":
    case "entry": {
      const id = textOf(schema.type === "id" ? value : objectOf(value)["id"]);
      const wording = (option: string): string =>
        words.qualify(schema.kind, bareName(option)) === option ? bareName(option) : option;
      const options = words.definitions(schema.kind).map((each) => ({ value: each.id, label: wording(each.id) }));
      const none = mayHaveNoValue(schema) ? "none" : undefined;
      const choose = (text: string): void => onChange(text ? valueFor(schema, text, words) : undefined);
      return (
        <>
          <Select label={label} none={none} value={id} options={options} sorted onChoose={choose} />
          {schema.type === "entry" && <Params {...props} kind={schema.kind} />}
        </>
      );
    }
    case "list": {
      const { of } = schema;
      const item = (control: ControlProps): JSX.Element | null => {
        if (of.type === "entry") return <Params {...control} kind={of.kind} />;
        return of.type === "id" ? null : <ValueControl {...control} schema={of} />;
      };
      return <ListControl {...props} of={of} item={item} />;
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
    case "union": {
      const forms = formsOf(schema.of);
      const form = (member: Schema, control: ControlProps): JSX.Element => (
        <ValueControl {...control} schema={member} />
      );
      return forms ? <UnionControl {...props} {...forms} form={form} /> : <ScalarControl {...props} />;
    }
    default:
      return <ScalarControl {...props} />;
  }
}

function Members(props: ControlProps & { readonly fields: Schemas }): JSX.Element | null {
  const { label, value, context, fields, onChange } = props;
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
            context={context}
            onChange={(next) => onChange(withMember(record, name, next, fields))}
          />
        </div>
      ))}
    </div>
  );
}

function Params({ label, value, context, kind, onChange }: ControlProps & { readonly kind: string }): JSX.Element {
  const entry = objectOf(value);
  const fields = context.words.paramsOf(kind, textOf(entry["id"]));
  const change = (params: Json | undefined): void => onChange(withMember(entry, "params", params));
  return <Members label={label} value={entry["params"]} context={context} fields={fields} onChange={change} />;
}

function MapControl({ label, value, context, of, onChange }: ControlProps & { readonly of: Schema }): JSX.Element {
  const map = objectOf(value);
  const [key, setKey] = useState("");
  const isFree = key.trim() !== "" && !Object.hasOwn(map, key.trim());
  const set = (name: string, item: Json | undefined): void => onChange(withMember(map, name, item));
  const add = (): void => {
    if (!isFree) return;
    set(key.trim(), blankOf(of, context.words));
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
            context={context}
            onChange={(next) => set(name, next)}
          />
          <IconButton icon={X} label={`Remove ${name}`} once onClick={() => set(name, undefined)} />
        </div>
      ))}
      <div class="form-pair form-add">
        <TextField
          label={`New key of ${label}`}
          placeholder="New key"
          value={key}
          onText={setKey}
          onKeyDown={(event) => event.key === "Enter" && add()}
        />
        <IconButton icon={Plus} label={`Add to ${label}`} disabled={!isFree} onClick={add} />
      </div>
    </div>
  );
}
