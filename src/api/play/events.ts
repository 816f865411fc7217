import type { Catalogue } from "../../packs/catalogue.ts";
import type { EventDeclaration } from "../../protocol/declarations.ts";
import { bareName, modOf } from "../../protocol/ids.ts";
import { memo } from "../../protocol/memo.ts";
import { Mistake } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import type { Content, DefinitionOf } from "../../schema/definition.ts";
import { own } from "../../schema/given.ts";
import { OPEN_NAMES } from "../../schema/namesakes.ts";
import { clears } from "../../schema/operations.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { announce, GameEvent, propose } from "../../sim/events.ts";
import { ENGINE_EVENTS, EVENT } from "../../sim/kinds/events.ts";
import { eventType } from "../../sim/kinds/handles.ts";
import { assertTiming, rounded } from "../binding/bind.ts";
import { type ApiClass, type ApiFunction, apiFunction, membersOf, optionalRecord } from "../binding/declare.ts";
import { loadingOrigin } from "../loading/origins.ts";

const { method, readOnly } = membersOf<GameEvent>();

const declared = memo(({ id: name, fields: { doc, cancellable, fields } }: DefinitionOf<typeof EVENT>) => ({
  type: { name, doc, cancellable, fields },
  what: `event "${name}"`,
}));

export function modEvents(content: Content): EventDeclaration[] {
  return content.all(EVENT).map((event) => declared(event).type);
}

const eventNames = memo((content: Content) => [...ENGINE_EVENTS, ...modEvents(content)].map((event) => event.name));

/** The event that `mod` means by a name: the engine's, or else its own or a dependency's. */
export function eventName(content: Catalogue, name: string, mod: string): string {
  const isTaken = (): boolean =>
    OPEN_NAMES.events.includes(name) &&
    content.all(EVENT).some(({ id }) => bareName(id) === name && content.sees(mod, modOf(id)));
  if (ENGINE_EVENTS.some((event) => event.name === name) && !isTaken()) return name;
  try {
    return content.qualify("event", name, mod);
  } catch (error) {
    const unknown = error instanceof Mistake && error.message.startsWith("unknown") && modOf(name) === "";
    throw unknown ? new Mistake(`unknown event "${name}".${didYouMean(name, eventNames(content))}`) : error;
  }
}

export const GAME_EVENT: ApiClass<GameEvent> = {
  name: "Event",
  doc: "What a handler gets: the fields of its event. Assigning one changes it for the handlers and the engine that follow.",
  type: GameEvent,
  properties: {
    event_name: readOnly(required(t.string(), "Which event it is."), ({ type }) => type.name),
  },
  methods: {
    cancel: method({
      doc: "Keeps a cancellable event from happening. Handlers of lower priority do not run.",
      example: `event:cancel()`,
      when: "changing",
      run(event) {
        if (!event.type.cancellable)
          throw new Mistake(`"${event.type.name}" has happened already, and cannot be cancelled.`);
        event.cancelled = true;
      },
    }),
  },
  describe: ({ type }) => `the "${type.name}" event`,
  fields: {
    from: "event fields",
    schemas: ({ type }) => type.fields,
    get: ({ values }, name) => values[name],
    set({ type, values }, name, value, session) {
      assertTiming(session, "changing", `Setting "${name}"`);
      const schema = own(type.fields, name) ?? t.any();
      const given = clears(schema, value) ? undefined : rounded(schema, value);
      values[name] = session.check(schema, given, `"${name}" of the event`);
    },
  },
};

export const EVENT_FUNCTIONS: readonly ApiFunction[] = [
  apiFunction({
    name: "on",
    doc: "Handles an event. Handlers run by priority, highest first, and then in load order. One of the engine's events stops once an entity that it is about is gone.",
    example: `on("death", function(event) print(event.victim.name .. " died") end)`,
    when: "loading",
    params: {
      event: required(t.string(), "The name of one of the engine's events, or the id of a mod's."),
      handler: required(t.hook({ event: eventType }), "Runs each time."),
      options: optionalRecord("HandlerOptions", "More about it.", {
        priority: defaulted(t.number(), 0, "Higher runs earlier."),
        only_players: defaulted(
          t.boolean(),
          false,
          "It runs only when one of the event's fields is a player, and otherwise costs nothing.",
        ),
      }),
    },
    run({ event, handler, options }, session) {
      session.contributions.count(session.loadingMod);
      session.sandbox.keep(session.loadingMod, `on ${event}`, handler.fn);
      session.listeners.push({
        event,
        hook: handler,
        onlyPlayers: options?.only_players ?? false,
        priority: options?.priority ?? 0,
        origin: loadingOrigin(session),
      });
    },
  }),
  apiFunction({
    name: "emit",
    doc: "Raises a mod's event. Handlers of a cancellable one run at once, and of any other after the present action.",
    example: `emit("alarm", { raiser = self })`,
    when: "changing",
    params: { event: required(t.id("event"), "The event."), fields: optional(t.table(), "What it carries.") },
    returns: optional(t.table(), "Its fields as the handlers left them, or nothing if one cancelled it."),
    run({ event: name, fields = {} }, session) {
      const { world, content, sandbox } = session;
      const { type, what } = declared(content.get(EVENT, name));
      const values = session.checkFields(type.fields, fields, what);
      sandbox.charge(100, 300);
      if (type.cancellable) return propose<Record<string, unknown>>(world, type, values);
      announce<Record<string, unknown>>(world, type, values);
      return values;
    },
  }),
];
