import type { Origin } from "../../protocol/problem.ts";
import type { Dialect } from "./dialect.ts";
import { type Fields, inherit, readFields } from "./fields.ts";
import type { Findings } from "./findings.ts";
import type { SourceLine } from "./lines.ts";
import { withAccents } from "./looks.ts";
import { readRecords, withoutStrays } from "./records.ts";
import { BadRecord, tidy } from "./values.ts";

/** A record with its opening line read: a monster, a template, or a placeholder. */
export interface Entry {
  readonly origin: Origin;
  readonly isTemplate: boolean;
  /** As it is written, in a dialect that has numbers. */
  readonly number: string | undefined;
  /** What other records call it. */
  readonly id: string | undefined;
  /** In English where the record has that. Empty if it has none. */
  readonly name: string;
  readonly fields: Fields;
}

/** Of a record, with what its templates give it. */
export const RECORD_LIMITS = { templates: 16, flagsAndSpells: 300, blowsAndCompanions: 100, nameLength: 200 };

/** With `areTemplates`, the lines are those of a file of templates, whose opening lines hold only a name. */
export function readEntries(
  lines: readonly SourceLine[],
  dialect: Dialect,
  findings: Findings,
  areTemplates = false,
): Entry[] {
  return readRecords(lines, dialect, findings).map((record) => {
    const { opening } = record;
    const heading = (areTemplates ? undefined : dialect.heading.exec(opening.rest)?.groups) ?? {};
    const { number, id = opening.rest, template, name: written = opening.rest } = heading;
    const label = tidy(written);
    const fields = readFields(withoutStrays(record, label, dialect, findings), label, dialect, findings);
    if (template !== undefined) fields.values.set("template", { text: template.trim(), origin: opening });
    const isTemplate = areTemplates || opening.key !== dialect.opening;
    return {
      origin: opening,
      isTemplate,
      number: number?.trim(),
      id: isTemplate || "id" in heading ? tidy(id) : undefined,
      name: withAccents(tidy(fields.values.get("englishName")?.text ?? "") || label),
      fields,
    };
  });
}

/** Finds what each record inherits. A record with an id can be the template of others, wherever they stand. */
export class Templates {
  readonly #byId = new Map<string, Entry>();
  readonly #resolved = new Map<Entry, Fields | BadRecord>();

  constructor(entries: readonly Entry[]) {
    // A template wins over a monster with the same id.
    for (const entry of entries.toSorted((left, right) => Number(left.isTemplate) - Number(right.isTemplate)))
      if (entry.id !== undefined) this.#byId.set(entry.id, entry);
    // Ids that differ only in case are distinct where they start with a glyph. Otherwise, case does not matter.
    for (const [id, entry] of Array.from(this.#byId))
      if (!this.#byId.has(id.toLowerCase())) this.#byId.set(id.toLowerCase(), entry);
  }

  ids(): Iterable<string> {
    return this.#byId.keys();
  }

  find(id: string): Entry | undefined {
    return this.#byId.get(id) ?? this.#byId.get(id.toLowerCase());
  }

  /** Throws `BadRecord`. A template that is not known gives nothing. */
  fieldsOf(entry: Entry): Fields {
    const chain: Entry[] = [];
    for (let link: Entry | undefined = entry; link !== undefined; link = this.#parentOf(link)) {
      if (chain.push(link) > RECORD_LIMITS.templates + 1)
        throw new BadRecord(
          entry.origin,
          `its templates go round in a circle, or are over ${RECORD_LIMITS.templates} deep.`,
        );
    }
    let fields: Fields | undefined;
    for (const link of chain.toReversed()) {
      const resolved = this.#resolved.get(link) ?? withinLimits(inherit(fields, link.fields), link.origin);
      this.#resolved.set(link, resolved);
      if (resolved instanceof BadRecord) throw resolved;
      fields = resolved;
    }
    return fields ?? entry.fields;
  }

  #parentOf({ fields }: Entry): Entry | undefined {
    const template = fields.values.get("template");
    return template && this.find(template.text);
  }
}

/** Every monster of a template repeats it, so without limits a small file could make a huge mod. */
function withinLimits(fields: Fields, origin: Origin): Fields | BadRecord {
  const { flagsAndSpells, blowsAndCompanions } = RECORD_LIMITS;
  if (fields.flags.length + fields.spells.length > flagsAndSpells)
    return new BadRecord(origin, `it may have at most ${flagsAndSpells} flags and spells.`);
  if (fields.blows.length + fields.companions.length > blowsAndCompanions)
    return new BadRecord(origin, `it may have at most ${blowsAndCompanions} lines of blows and companions.`);
  return fields;
}
