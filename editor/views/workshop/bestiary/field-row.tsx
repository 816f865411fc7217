import { Lock, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type FieldState, fieldState, type Subject } from "../../../../src/formats/editing/field-site.ts";
import { sameJson } from "../../../../src/formats/editing/json.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import { jsonText } from "../../../../src/protocol/json-text.ts";
import type { Origin } from "../../../../src/protocol/problem.ts";
import type { Json, Schema } from "../../../../src/protocol/schema.ts";
import { IconButton } from "../../../ui/button.tsx";
import { OriginLink } from "../components/origin-link.tsx";
import type { FormEdits } from "./form-edits.ts";
import { ValueControl } from "../../../forms/value-control.tsx";
import { isCode } from "../../../forms/values.ts";
import { labelOf } from "../../../forms/wording.ts";
import { useWorkshop } from "../state/context.ts";
import { brief } from "./wording.ts";

interface FieldRowProps {
  readonly edits: FormEdits;
  readonly subject: Subject;
  readonly name: string;
  readonly schema: Schema;
  readonly isLocked: boolean;
}

const SET_BY = { inherited: "inherited from", own: "set at", patch: "patched at", each: "overridden at" };
/** How a loaded definition shows a function. */
const FUNCTION = /"function ([\w-]+)\/([^"]+):(\d+)"/;

/** One field: its control, what it means, and who set it. */
export function FieldRow({ edits, subject, name, schema, isLocked }: FieldRowProps): JSX.Element {
  const { origins } = useWorkshop();
  const state = useMemo(() => fieldState(subject, name, schema), [subject]);
  const { site, below, setBy, swept } = state;
  const value = edits.shownValue(subject, name, state.value);
  const label = labelOf(name);
  const code = codeOf(state, schema);
  const change = (wanted: Json | undefined, reset = false): void =>
    edits.changeField(subject, site, { field: name, schema, wanted, below, reset }, value);
  // The draft loads again while a box is typed in, and a field's site may move.
  const latestChange = useRef(change);
  latestChange.current = change;
  const checkpoint = (): (() => void) => {
    const isUnset = !state.canReset && sameJson(value, state.value);
    return () => latestChange.current(isUnset ? undefined : value, isUnset);
  };
  const link = (kind: string, id: string): JSX.Element => {
    const origin = subject.words.find(kind, id)?.origin;
    return (
      <button type="button" class="origin" title={`Go to ${id}`} onClick={() => origin && origins.goTo(origin)}>
        {bareName(id)}
      </button>
    );
  };
  const isProse = name === "description";
  const isWide =
    ["list", "map", "record"].includes(schema.type) ||
    isProse ||
    (schema.type === "union" && typeof value === "object");
  return (
    <div
      class="form-field"
      role="group"
      aria-label={`${label} field`}
      data-wide={isWide || undefined}
      data-own={state.canReset || undefined}
    >
      <span class="form-label" title={name}>
        {label}
      </span>
      <fieldset class="form-control" disabled={isLocked || code !== undefined}>
        {isCode(schema) ? (
          <span class="form-hint">{value === undefined ? "none" : "Lua"}</span>
        ) : (
          <ValueControl
            label={label}
            schema={schema}
            value={value}
            context={{ words: subject.words, link, checkpoint }}
            isProse={isProse}
            below={below}
            onChange={change}
          />
        )}
      </fieldset>
      {state.canReset && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label}`}
          disabled={isLocked}
          onClick={() => change(undefined, true)}
        />
      )}
      <p class="form-hint">
        {schema.doc?.replaceAll("`", "")}{" "}
        <span class="form-setter">
          {code ? (
            <>
              <Lock aria-hidden="true" /> computed at <OriginLink origin={code} />
            </>
          ) : setBy ? (
            <>
              {SET_BY[setBy.phase]} <OriginLink origin={setBy.origin} />
            </>
          ) : (
            "default"
          )}
        </span>
        {swept && !sameJson(swept.value, state.value) && (
          <span class="form-swept">
            Then <OriginLink origin={swept.origin} /> makes it <b>{brief(swept.value) || "nothing"}</b>.{" "}
            {swept.origin.mod !== subject.words.mod && value !== undefined && !code && !isLocked && (
              <button
                type="button"
                class="origin"
                aria-label={`Override ${label}`}
                title="Have the last word, with a patch.each of your own"
                onClick={() =>
                  edits.overrideField(subject, { field: name, schema, wanted: value, below: swept.value }, swept.origin)
                }
              >
                Override
              </button>
            )}
          </span>
        )}
      </p>
    </div>
  );
}

/** The line of the code that gives a value, if a form cannot change it. */
function codeOf({ site, value, setBy }: FieldState, schema: Schema): Origin | undefined {
  const [, mod, file, line] = (schema.type === "string" ? null : FUNCTION.exec(jsonText(value ?? null))) ?? [];
  if (mod !== undefined && file !== undefined) return { mod, file, line: Number(line) };
  return site.type === "computed" ? site.origin : isCode(schema) ? setBy?.origin : undefined;
}
