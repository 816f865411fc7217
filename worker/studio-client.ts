import type { Remote } from "comlink";
import type { Frame, ViewOptions } from "../src/protocol/frame.ts";
import type { Breakpoint, ConsoleReply, StudioFrame, WorkshopStep } from "../src/protocol/studio.ts";
import { type Incident, SimulationClient } from "./client.ts";
import type { StudioService } from "./studio-service.ts";
import type { Thread } from "./watched-worker.ts";
import { TIMELINE_STEPS } from "../src/protocol/record.ts";

type RemoteStudio = Remote<StudioService>;
export type StudioRequest<T> = (studio: RemoteStudio) => Promise<T>;

function spawnStudio(): Thread {
  return new Worker(new URL("./studio-entry.ts", import.meta.url), { type: "module", name: "studio" });
}

/** The `Studio`, in a worker. After a loss the game goes on from its last step, with a new timeline. */
export class StudioClient extends SimulationClient<WorkshopStep> {
  protected override readonly replayedSteps = TIMELINE_STEPS;
  #breakpoints: readonly Breakpoint[] = [];

  constructor(onIncident: (incident: Incident) => void, spawn: () => Thread = spawnStudio) {
    super((incident) => {
      if (!incident.gaveUp) this.setBreakpoints(this.#breakpoints);
      onIncident(incident);
    }, spawn);
  }

  /** For a request that changes nothing. */
  override ask<T>(request: StudioRequest<T>): Promise<T> {
    return super.ask(asStudio(request));
  }

  /** For one that may move the game on. */
  play<T extends StudioFrame | ConsoleReply>(request: StudioRequest<T>): Promise<T> {
    const progressOf = (answer: StudioFrame | ConsoleReply): StudioFrame["progress"] =>
      ("frame" in answer ? answer.frame : answer).progress;
    return this.change(asStudio(request), progressOf);
  }

  /** From an earlier step, a command takes the place of those that followed. */
  override command(step: WorkshopStep, view?: ViewOptions): Promise<Frame> {
    return this.play((studio) => studio.command(step, view));
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.#breakpoints = breakpoints;
    this.configure(asStudio((studio) => studio.setBreakpoints(breakpoints)));
  }
}

/** The cast stands for `spawnStudio`, whose workers answer more than the base class knows. */
function asStudio<T>(request: StudioRequest<T>): (service: unknown) => Promise<T> {
  return (service) => request(service as RemoteStudio);
}
