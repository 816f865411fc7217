import { OCCUPIED, PILED } from "../../grid/cells.ts";
import type { Numeric } from "../../protocol/numeric.ts";
import { valuesAt } from "../../schema/field-path.ts";
import type { Entity } from "../entity.ts";
import { stepsFrom } from "./searches.ts";
import { areEnemies, canSee, distance, sightRadius, squaredDistance } from "./senses.ts";

/** Conditions on an entity. One that is left out asks nothing. */
export interface Filter {
  readonly kind?: string | undefined;
  /** The id of its definition. */
  readonly id?: string | undefined;
  readonly flag?: string | undefined;
  readonly tag?: string | undefined;
  readonly field?: string | undefined;
  readonly asleep?: boolean | undefined;
}

export interface Query extends Filter {
  readonly enemy?: boolean | undefined;
  readonly within?: Numeric | undefined;
  readonly on_foot?: boolean | undefined;
  readonly unseen?: boolean | undefined;
}

export function passes(entity: Entity, { kind, id, flag, tag, field, asleep }: Filter): boolean {
  return (
    !entity.dead &&
    (kind === undefined ? entity.definition !== undefined : entity.kind === kind) &&
    (id === undefined || entity.source.id === id) &&
    (asleep === undefined || entity.asleep === asleep) &&
    (flag === undefined || entity.fields.flags.includes(flag)) &&
    (tag === undefined || entity.fields.tags.includes(tag)) &&
    (field === undefined || valuesAt(entity.fields, field).length > 0)
  );
}

const NOBODY: ReadonlySet<Entity> = new Set();

/**
 * The other entities that match, nearest first; ties go to the straighter line and then to the older entity.
 * With `anyWillDo`, it may stop at the first that it comes to.
 */
export function around(seeker: Entity, asked: Query, anyWillDo = false): { found: Entity[]; examined: number } {
  const centre = seeker.outermost;
  const { level } = centre;
  if (level === undefined) return { found: [], examined: 0 };
  // Queries come in many shapes, and one shape is read much faster.
  const { kind, id, flag, tag, field, asleep, enemy, within, unseen } = asked;
  const query = { kind, id, flag, tag, field, asleep, enemy, within, unseen };
  const reach = Math.min(Number(query.within ?? Infinity), query.unseen ? Infinity : sightRadius(seeker, level));
  let found: Entity[] = [];
  let examined = 0;
  const consider = (other: Entity): void => {
    if (anyWillDo && found.length > 0 && !asked.on_foot) return;
    examined++;
    if (other === seeker || other.level !== level || distance(centre, other) > reach || !passes(other, query)) return;
    if (query.enemy !== undefined && areEnemies(seeker, other) !== query.enemy) return;
    if (query.unseen || canSee(seeker, other)) found.push(other);
  };

  if (query.enemy && seeker.fields.faction !== 0) {
    level.playerSide.forEach(consider);
    seeker.feuds?.forEach((rival) => level.playerSide.has(rival) || consider(rival));
  } else {
    const sought = enemy ? "monster" : kind;
    const sets = sought === undefined ? [...level.byKind.values()] : [level.byKind.get(sought) ?? NOBODY];
    const candidates = sets.reduce((sum, set) => sum + set.size, 0);
    // Whichever is fewer: the level's entities of that kind, or the cells within reach.
    if (candidates <= reach * reach) for (const set of sets) set.forEach(consider);
    else {
      const steps = Math.floor(reach);
      const which = sought === undefined ? OCCUPIED | PILED : sought === "monster" ? OCCUPIED : PILED;
      level.scan(centre, steps, which, consider);
      examined += (2 * steps + 1) * (2 * steps + 1);
    }
  }
  if (asked.on_foot && found.length > 0) {
    const walked = new Set(stepsFrom(level, level.cellOf(centre)).within(reach));
    examined += walked.size;
    found = found.filter((other) => walked.has(level.cellOf(other)));
  }
  if (found.length < 2) return { found, examined };
  found.sort(
    (a, b) =>
      distance(centre, a) - distance(centre, b) ||
      squaredDistance(centre, a) - squaredDistance(centre, b) ||
      a.id - b.id,
  );
  return { found, examined };
}
