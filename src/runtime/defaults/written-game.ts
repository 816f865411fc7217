import type { Session } from "../../api/session.ts";
import type { HostFunction } from "../../lua/values.ts";
import type { WrittenDefinition } from "../../packs/contributions.ts";
import type { OrderedMod } from "../../packs/load-order.ts";
import { isAbstract } from "../../packs/names.ts";
import type { PendingDefinition } from "../../packs/pending-definition.ts";
import { bareName } from "../../protocol/ids.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { Given, openPlain } from "../../schema/given.ts";
import { Hook } from "../../schema/hook.ts";
import type { Values } from "../../schema/types.ts";
import type { GameEvent } from "../../sim/events.ts";

/**
 * A game as its mods wrote it, before anything is checked. What is added through it belongs to the game's mod, on the
 * line of its `define.game`, so mods name, extend and patch a default like any other definition.
 */
export class WrittenGame {
  #hooks = 0;

  constructor(
    readonly session: Session,
    private readonly game: WrittenDefinition,
    /** Whose definitions count: the game's own mod, or that of a game which is built on it. */
    private readonly mod: OrderedMod,
  ) {}

  /** What the game has, which leaves out its add-ons: a panel that one adds must not cost the game a default. */
  all(kind: string): WrittenDefinition[] {
    return this.#written(kind).filter((written) => !isAbstract(written));
  }

  handles(name: string): boolean {
    return this.session.listeners.some(({ event, origin }) => event === name && this.#sees(origin.mod));
  }

  /** One of the game's fields, unchecked: from the last patch that gives it, its definition, or a game below it. */
  field(name: string): unknown {
    const games = this.#written("game");
    const patches = this.session.contributions.patches.filter(
      ({ kind, target }) => kind === "game" && games.some(({ id }) => id === target || bareName(id) === target),
    );
    return [...games, ...patches].findLast(({ given }) => given.named.has(name))?.given.named.get(name);
  }

  /** Whether the game's `defaults` asks for one or refuses it. Undefined if it does neither. */
  wants(name: string): boolean | undefined {
    const wish = openPlain(this.field("defaults"))?.named.get(name);
    return typeof wish === "boolean" ? wish : undefined;
  }

  /** A field of the game's definition of that name, unchecked: its own, or that of the nearest parent which gives it. */
  fieldOf(kind: string, name: string, field: string): unknown {
    const all = this.#written(kind);
    for (let [wanted, left]: [unknown, number] = [name, LIMITS.ancestry]; left > 0; left--) {
      const named = all.findLast(({ id }) => id === wanted || bareName(id) === wanted)?.given.named;
      if (named === undefined || named.has(field)) return named?.get(field);
      wanted = named.get("extends");
    }
    return undefined;
  }

  has(kind: string, name: string): boolean {
    return this.#written(kind).some(({ id }) => bareName(id) === name);
  }

  /** Does nothing if the game has a definition of that name. */
  define(kind: string, name: string, fields: Values): void {
    if (this.has(kind, name)) return;
    const { origin } = this.game;
    const id = `${origin.mod}:${name}`;
    const written = this.session.contributions.writtenOf(kind);
    const others = [...written];
    // It goes first, since a later definition wins a key, and the last furnishing counts.
    written.clear();
    written.set(id, { kind, id, origin, given: new Given([], new Map(Object.entries(fields))), isDefault: true });
    for (const other of others) written.set(...other);
  }

  hook(name: string, run: HostFunction): Hook {
    const { origin } = this.game;
    // Lua's functions on that line count up from 1.
    return new Hook(this.session.sandbox.wrap(`${origin.mod}'s default ${name}`, run), origin, 1000 + this.#hooks++);
  }

  on(event: string, when: "first" | "last", handle: (values: GameEvent["values"]) => void): void {
    const hook = this.hook(`${when} handler of ${event}`, ([given]) => void handle((given as GameEvent).values));
    const priority = when === "first" ? Number.MAX_VALUE : -Number.MAX_VALUE;
    this.session.listeners.push({ event, hook, priority, onlyPlayers: false, origin: this.game.origin });
  }

  /** The fields of a definition once its parents and patches are applied. Only for use inside `fill`. */
  resolved(kind: string, id = this.game.id): Values {
    return this.session.resolver?.all(kind).find(({ written }) => written.id === id)?.values ?? {};
  }

  /** Once parents and patches are applied, sets the checked values that `valuesFor` gives for each of a kind. */
  fill(kind: string, valuesFor: (pending: PendingDefinition) => Values | undefined): void {
    const { origin } = this.game;
    const hook = this.hook(`fields of each ${kind}`, ([given]) => {
      const pending = given as PendingDefinition;
      for (const [field, value] of Object.entries(valuesFor(pending) ?? {})) {
        // In the name of the last to set it, so that it is nobody's conflict.
        const setter = pending.setBy.get(field) ?? origin;
        pending.apply(field, { set: value }, setter, setter.mod);
      }
      return undefined;
    });
    this.session.contributions.patchEachHooks.unshift({ kind, mod: origin.mod, hook });
  }

  get id(): string {
    return this.game.id;
  }

  #written(kind: string): WrittenDefinition[] {
    return [...this.session.contributions.writtenOf(kind).values()].filter(({ origin }) => this.#sees(origin.mod));
  }

  #sees(mod: string): boolean {
    return mod === this.mod.manifest.id || this.mod.dependencies.has(mod);
  }
}
