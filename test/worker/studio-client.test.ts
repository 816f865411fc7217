import { expose } from "comlink";
import { expect, onTestFinished, test } from "vitest";
import { StudioClient } from "../../worker/studio-client.ts";
import { createStudioService } from "../../worker/studio-service.ts";
import { at, CORRIDOR, withMod } from "../studio/studio.ts";

test("after a loss, a game that was rewound and played on goes on from there, with its breakpoints", async () => {
  const incidents: boolean[] = [];
  const client = new StudioClient(
    ({ gaveUp }) => incidents.push(gaveUp),
    () => {
      const { port1, port2 } = new MessageChannel();
      expose({ ...createStudioService(), entities: () => Promise.reject(new TypeError("oops")) }, port2);
      return Object.assign(port1, { terminate: () => port1.close() });
    },
  );
  onTestFinished(() => client.close());
  const advance = () => client.play((studio) => studio.advance("waits"));
  await client.start(withMod(), CORRIDOR);
  for (let count = 0; count < 9; count++) await advance();
  await client.play((studio) => studio.seek(2));
  await client.command({ type: "move", dx: 1, dy: 0 });
  client.setBreakpoints([at(12)]);

  await expect(client.ask((studio) => studio.entities())).rejects.toMatchObject({ reason: "threw" });
  expect(incidents).toEqual([false]);
  expect(await advance()).toMatchObject({ timeline: { first: { turn: 3 }, last: { turn: 4 } }, pause: { step: 1 } });
});
