import { isNumeric } from "../../protocol/numeric.ts";
import type { Schema, Schemas, SettingValue, ValueType } from "../../protocol/schema.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { scalarOf, type JsonTree, type Member } from "../text/json-tree.ts";
import { printable, quote } from "../text/wording.ts";

/** `error` follows the setting's name in a message: `must be true or false, not "maybe".` */
export type CheckedSetting = { readonly value: SettingValue } | { readonly error: string };

const TYPES = ["boolean", "integer", "number", "string", "colour", "choice"] as const;
const LONGEST_STRING = 1000;

/** Settings are kept as JSON, in which larger integers would be rounded. */
const INTEGERS = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

/** Checks a value for a setting. Text, as a command line or a form gives it, is read as the setting's type. */
export function checkSetting(schema: Schema, value: unknown): CheckedSetting {
  const refuse = (wanted: string, hint = ""): CheckedSetting => ({
    error: `must be ${wanted}, not ${describe(value)}.${hint}`,
  });
  const word = typeof value === "string" ? value.trim().toLowerCase() : "";
  switch (schema.type) {
    case "boolean":
      if (value === true || /^(true|yes|on|1)$/.test(word)) return { value: true };
      if (value === false || /^(false|no|off|0)$/.test(word)) return { value: false };
      return refuse("true or false");
    case "integer":
    case "number": {
      const number = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(word) || isNumeric(value) ? Number(value) : value;
      const whole = schema.type === "integer";
      const wanted = whole ? "a whole number" : "a number";
      if (typeof number !== "number" || !(whole ? Number.isInteger : Number.isFinite)(number)) return refuse(wanted);
      const min = Math.max(Number(schema.min ?? -Infinity), whole ? INTEGERS.min : -Infinity);
      const max = Math.min(Number(schema.max ?? Infinity), whole ? INTEGERS.max : Infinity);
      // Adding zero turns -0 into 0, which is what a save would bring back.
      if (number >= min && number <= max) return { value: number + 0 };
      if (schema.min !== undefined && schema.max !== undefined) return refuse(`from ${min} to ${max}`);
      return refuse(number < min ? `at least ${min}` : `at most ${max}`);
    }
    case "string":
      if (typeof value !== "string") return refuse("text");
      return value.length <= LONGEST_STRING ? { value } : refuse(`at most ${LONGEST_STRING} characters long`);
    case "colour":
      if (/^#[0-9a-f]{3}$/.test(word)) return { value: word.replace(/\w/g, "$&$&") };
      return /^#?[0-9a-f]{6}$/.test(word) ? { value: `#${word.slice(-6)}` } : refuse('a colour such as "#ff7a30"');
    case "choice": {
      const { choices } = schema;
      const choice =
        choices.find((each) => each === value) ??
        choices.find((each) => typeof value === "string" && each.toLowerCase() === word);
      if (choice !== undefined) return { value: choice };
      return refuse(`one of ${choices.slice(0, 20).map(quote).join(", ")}`, didYouMean(word, choices.map(printable)));
    }
    default:
      return { error: `has the type "${schema.type}", which no setting can have.` };
  }
}

/** Reads one member of a manifest's `settings`, reporting to the tree whatever is wrong with it. */
export function readSetting(tree: JsonTree, setting: Member): Schema | undefined {
  const fail: Fail = (at, message) => tree.error((at ?? setting).line, `setting "${setting.key}" ${message}`);
  if (setting.node.type !== "object") return fail(setting, 'must be like { "type": "boolean", "default": false }.');
  const fields = tree.members(setting.node);
  const type = readType(fields, fail);
  if (type === undefined) return undefined;

  const known = Object.keys(settingKeys(type.type));
  for (const { key, line } of fields.values()) {
    if (known.includes(key)) continue;
    const hint = didYouMean(key, known) || ` Its keys are ${known.join(", ")}.`;
    tree.warn(line, `unknown key ${quote(key)} in ${type.type} setting "${setting.key}".${hint}`);
  }

  const [given, doc] = [fields.get("default"), fields.get("doc")];
  if (doc !== undefined && doc.node.type !== "string") return fail(doc, 'needs text for its "doc".');
  if (given === undefined) return fail(setting, 'needs a "default".');
  const checked = checkSetting(type, scalarOf(given.node));
  if ("error" in checked) return fail(given, `has a default that ${checked.error}`);
  return { ...type, default: checked.value, ...(doc && { doc: String(scalarOf(doc.node)) }) };
}

/** The keys that a setting of this type may have. */
export function settingKeys(type: unknown): Schemas {
  return {
    type: { type: "choice", choices: TYPES, doc: "The kind of value, which decides its control in the form." },
    default: { type: "any", doc: "Its value until a player sets another." },
    doc: { type: "string", doc: "What the form says of it." },
    ...(type === "choice" && { choices: { type: "list", of: { type: "string" }, doc: "The values to choose from." } }),
    ...((type === "integer" || type === "number") && {
      min: { type, doc: "The least that it may be." },
      max: { type, doc: "The most that it may be." },
    }),
  };
}

type Fail = (at: Member | undefined, message: string) => undefined;

function readType(fields: ReadonlyMap<string, Member>, fail: Fail): ValueType | undefined {
  const given = fields.get("type");
  const name = given && scalarOf(given.node);
  const type = TYPES.find((each) => each === name);
  if (type === undefined) {
    const hint = typeof name === "string" ? didYouMean(name, TYPES) : "";
    return fail(given, `needs a "type", one of ${TYPES.join(", ")}.${hint}`);
  }
  if (type === "choice") {
    const list = fields.get("choices");
    const choices = list?.node.type === "array" ? (list.node.children ?? []).map(scalarOf) : [];
    if (choices.length > 0 && choices.every((choice) => typeof choice === "string")) return { type, choices };
    return fail(list, 'needs "choices", a list of text such as ["easy", "hard"].');
  }
  if (type !== "integer" && type !== "number") return { type };
  const bounds: { min?: number; max?: number } = {};
  for (const key of ["min", "max"] as const) {
    const bound = fields.get(key);
    if (bound === undefined) continue;
    const checked = checkSetting({ type }, scalarOf(bound.node));
    if ("error" in checked) return fail(bound, `has a "${key}" that ${checked.error}`);
    bounds[key] = Number(checked.value);
  }
  const crossed = (bounds.min ?? -Infinity) > (bounds.max ?? Infinity);
  return crossed ? fail(fields.get("min"), 'has a "min" above its "max".') : { type, ...bounds };
}

function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  return isNumeric(value) || typeof value === "boolean" || value === null ? String(value) : "a list or object";
}
