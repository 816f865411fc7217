import { valuesAt } from "../content/field-path.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";
import { stepsFrom } from "./routes.ts";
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
  readonly within?: number | undefined;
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

/** The other entities that match, nearest first; ties go to the straighter line and then to the older entity. */
export function around(seeker: Entity, query: Query): { found: Entity[]; examined: number } {
  const centre = seeker.outermost;
  const { level } = centre;
  if (level === undefined) return { found: [], examined: 0 };
  const reach = Math.min(query.within ?? Infinity, query.unseen ? Infinity : sightRadius(seeker, level));
  let found: Entity[] = [];
  let examined = 0;
  const consider = (other: Entity): void => {
    examined++;
    if (other === seeker || other.level !== level || distance(centre, other) > reach || !passes(other, query)) return;
    if (query.enemy !== undefined && areEnemies(seeker, other) !== query.enemy) return;
    if (query.unseen || canSee(seeker, other)) found.push(other);
  };

  if (query.enemy && seeker.fields.faction !== 0) {
    level.partisans.forEach(consider);
    for (const rival of seeker.feuds ?? []) if (!level.partisans.has(rival)) consider(rival);
  } else {
    const kind = query.enemy ? "monster" : query.kind;
    const sets = kind === undefined ? [...level.byKind.values()] : [level.byKind.get(kind) ?? new Set<Entity>()];
    const candidates = sets.reduce((sum, set) => sum + set.size, 0);
    // Whichever is fewer: the level's entities of that kind, or the cells within reach.
    if (candidates <= reach * reach) for (const set of sets) set.forEach(consider);
    else {
      const cells = scan(level, centre, Math.floor(reach), kind !== "monster", consider);
      examined += cells;
    }
  }
  if (query.on_foot && found.length > 0) {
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

/** Gives the number of cells. */
function scan(level: Level, centre: Entity, reach: number, piles: boolean, visit: (entity: Entity) => void): number {
  const right = Math.min(level.width - 1, centre.x + reach);
  const bottom = Math.min(level.height - 1, centre.y + reach);
  for (let y = Math.max(0, centre.y - reach); y <= bottom; y++) {
    for (let x = Math.max(0, centre.x - reach); x <= right; x++) {
      const cell = y * level.width + x;
      const blocker = level.blockers[cell];
      if (blocker !== undefined) visit(blocker);
      if (piles) level.piles.get(cell)?.forEach(visit);
    }
  }
  return (2 * reach + 1) * (2 * reach + 1);
}
