import { describeRange } from "../formats/text/wording.ts";
import { withArticle } from "../protocol/article.ts";
import { Mistake, type Origin } from "../protocol/problem.ts";
import type { Schema } from "../protocol/schema.ts";

/** A value that does not fit its schema. Each enclosing table's check adds to its path, and may set its line. */
export class SchemaMismatch extends Mistake {
  origin: Origin | undefined;
  private path = "";

  /** `phrase` gets the value's place, such as `"speed" in monster "rat"`. */
  constructor(private readonly phrase: (place: string) => string) {
    super(phrase("the value"));
  }

  static from(error: unknown): SchemaMismatch {
    if (error instanceof SchemaMismatch) return error;
    if (error instanceof Mistake) return new SchemaMismatch((place) => `${place}: ${error.message}`);
    throw error;
  }

  under(key: string | number, origin: Origin | undefined): this {
    const rest = this.path === "" || this.path.startsWith("[") ? this.path : `.${this.path}`;
    this.path = (typeof key === "number" ? `[${key}]` : key) + rest;
    return this.at(origin);
  }

  /** The innermost known line wins. */
  at(origin: Origin | undefined): this {
    this.origin ??= origin;
    return this;
  }

  /** Completes the message with the name of the outermost value. */
  within(whole: string): this {
    this.message = this.phrase(this.path === "" ? whole : `"${this.path}" in ${whole}`);
    return this;
  }
}

/** A string that was given, to follow "not". */
export function describeText(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** The same for a table, by the first of its keys that is a name. */
export function describeTable(key: string | undefined): string {
  return key === undefined ? "a list" : `a table with the key "${key}"`;
}

/** What a schema asks for, to follow "must be". */
export function expectation(schema: Schema): string {
  switch (schema.type) {
    case "boolean":
      return "true or false";
    case "integer":
    case "number":
      if (schema.min !== undefined && schema.min === schema.max) return String(schema.min);
      return (schema.type === "integer" ? "a whole number" : "a number") + describeRange(schema.min, schema.max);
    case "string":
      return "a string";
    case "colour":
      return 'a colour such as "#ff7a30"';
    case "glyph":
      return "one character";
    case "dice":
      return 'dice such as "2d6+1"';
    case "choice":
      return `one of ${schema.choices.map((choice) => `"${choice}"`).join(", ")}`;
    case "id":
      return `the id of ${withArticle(schema.kind)}`;
    case "entry":
      return `the id of ${withArticle(schema.kind)}, or a table of one and its params`;
    case "list":
      return "a list";
    case "function":
      return "a function";
    case "handle":
      return withArticle(schema.class);
    case "union":
      return [...new Set(schema.of.map(expectation))].join(" or ");
    case "schema":
      return 'a type such as { type = "integer", default = 1 }';
    case "any":
      return "given";
    case "record": {
      const keys = Object.keys(schema.fields);
      return keys.length > 0 && keys.length <= 4 ? `a table of { ${keys.join(", ")} }` : "a table";
    }
    case "map":
    case "changes":
    case "table":
      return "a table";
  }
}
