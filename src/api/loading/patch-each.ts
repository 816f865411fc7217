import { Failure } from "../../lua/contract.ts";
import { BUDGETS } from "../../lua/limits.ts";
import { PendingDefinition } from "../../packs/pending-definition.ts";
import type { RunPatchEach } from "../../packs/freeze.ts";
import { modOf } from "../../protocol/ids.ts";
import { catchMistake, Mistake, originWithin, problemAt } from "../../protocol/problem.ts";
import { Given } from "../../schema/given.ts";
import { optional, required, t } from "../../schema/types.ts";
import { type ApiClass, apiFunction, membersOf } from "../binding/declare.ts";
import { problemOf } from "../output.ts";
import type { Session } from "../session.ts";

const { method, readOnly } = membersOf<PendingDefinition>();
const ANY_MOD = true;
/** What each item is billed when a list that has changed is read, as Lua is given a new copy. */
const ITEM_COST = 5;

const RAN_TOO_LONG = `ran too long: a mod's patch.each functions share ${BUDGETS.load} instructions, and they are spent. Look for an endless loop.`;

function holderOf({ written }: PendingDefinition): string {
  return `patch ${written.kind} ${written.id}`;
}

function assign(
  pending: PendingDefinition,
  name: string,
  value: unknown,
  { resolver, sandbox, bridge, loadingMod }: Session,
): void {
  const origin = originWithin(loadingMod, sandbox.callerOrigin());
  // A copy, or a field that takes any table would keep one that can still be changed.
  const holder = `${holderOf(pending)}.${name}`;
  const given = sandbox.isTable(value) ? bridge.capture(value, loadingMod, holder) : (value ?? false);
  if (sandbox.isFunction(value)) sandbox.keep(loadingMod, holder, value);
  resolver?.apply(pending, { origin, given: new Given([], new Map([[name, given]])) }, ANY_MOD);
}

export const DRAFT: ApiClass<PendingDefinition> = {
  name: "Draft",
  doc: "A definition as `patch.each` gets it. Read its fields, and assign values or changes such as `{ multiply = 2 }`.",
  type: PendingDefinition,
  properties: {
    id: readOnly(required(t.string(), "`mod:name`."), ({ written }) => written.id),
    mod: readOnly(required(t.string(), "The mod that defined it."), ({ written }) => modOf(written.id)),
  },
  methods: {
    set_default: method({
      doc: "Gives a field a value unless a mod has set or cleared it. A cleared field reads as nil, like an unset one.",
      example: `def:set_default("icon", def.level > 10 and "skull" or nil)`,
      params: { field: required(t.string(), "Its name."), value: optional(t.any(), "With nil, it stays unset.") },
      run(pending, { field, value }, session) {
        if (value === undefined || pending.setBy.has(field)) return;
        pending.isDefaulting = true;
        try {
          assign(pending, field, value, session);
        } finally {
          pending.isDefaulting = false;
        }
      },
    }),
  },
  assertValid({ valid }) {
    if (!valid) throw new Mistake("patch.each has finished with this draft. Read definitions with defs.get.");
  },
  describe: ({ written }) => `${written.kind} "${written.id}"`,
  fields: {
    from: "definition fields",
    schemas: (pending) => pending.schemas,
    get(pending, name, { sandbox }) {
      sandbox.charge(ITEM_COST * pending.settle(name));
      pending.noteRead(name);
      return pending.read(name);
    },
    set(pending, name, value, session) {
      // Written back, `false` or nil would count as clearing the field, and overrule the flags that set it.
      if (!pending.wasRead(name) || pending.read(name) !== value) assign(pending, name, value, session);
    },
  },
};

export const PATCH_EACH = apiFunction({
  name: "patch.each",
  doc: "Changes every definition of a kind, whatever its mod, once each, after `extends`. Nothing inherits the change.",
  example: `patch.each("monster", function(def)
  if def.level > 5 then def.max_hp = { multiply = 1.2 } end
end)`,
  when: "loading",
  params: {
    kind: required(t.string(), 'The kind, such as "monster".'),
    change: required(
      t.hook({ def: t.handle<PendingDefinition>("Draft") }, optional(t.table(), "Further changes, as in a patch.")),
      "Runs once for each definition.",
    ),
  },
  run({ kind, change }, { contributions, loadingMod }) {
    contributions.count(loadingMod);
    contributions.patchEachHooks.push({ kind: contributions.kind(kind).name, mod: loadingMod, hook: change });
  },
});

/** All the `patch.each` calls of one mod share one budget for loading. */
export function patchEachRunner(session: Session): RunPatchEach {
  const spentBy = new Map<string, number>();
  return (mod, hook, pending, resolver) => {
    const { sandbox, bridge } = session;
    [session.loadingMod, session.resolver] = [mod, resolver];
    const [before, spent] = [sandbox.spent, spentBy.get(mod) ?? 0];
    const result = bridge.call(hook, [pending], Math.max(1, BUDGETS.load - spent));
    spentBy.set(mod, spent + sandbox.spent - before + 80);
    if (result instanceof Failure) {
      const isSpent = result.exhausted && result.message.startsWith("ran too long");
      return { ...problemOf(result), ...(isSpent && { message: RAN_TOO_LONG }) };
    }
    if (!sandbox.isTable(result)) return undefined;
    const origin = originWithin(mod, hook.origin);
    const mistake = catchMistake(() =>
      resolver.apply(pending, { origin, given: bridge.capture(result, mod, holderOf(pending)) }, ANY_MOD),
    );
    return mistake instanceof Mistake ? problemAt(origin, mistake.message) : undefined;
  };
}
