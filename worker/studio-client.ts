import type { Remote } from "comlink";
import type { Breakpoint } from "../src/protocol/studio.ts";
import { type Incident, SimulationClient } from "./client.ts";
import type { StudioService } from "./studio-service.ts";
import type { Thread } from "./watched-worker.ts";

export type RemoteStudio = Remote<StudioService>;
export type StudioRequest<T> = (studio: RemoteStudio) => Promise<T>;

function spawnStudio(): Thread {
  return new Worker(new URL("./studio-entry.ts", import.meta.url), { type: "module", name: "studio" });
}

/** The `Studio`, in a worker. After a loss the game goes on from its last step, with a new timeline. */
export class StudioClient extends SimulationClient {
  #breakpoints: readonly Breakpoint[] = [];

  constructor(onIncident: (incident: Incident) => void, spawn: () => Thread = spawnStudio) {
    super((incident) => {
      if (!incident.gaveUp) this.setBreakpoints(this.#breakpoints);
      onIncident(incident);
    }, spawn);
  }

  /** For a request that changes nothing. */
  ask<T>(request: StudioRequest<T>): Promise<T> {
    return this.request(asStudio(request), "nothing");
  }

  /** For one that may make a step. */
  step<T>(request: StudioRequest<T>): Promise<T> {
    return this.request(asStudio(request), "step");
  }

  /** For one that shows another step, from which the next may then be made. */
  travel<T>(request: StudioRequest<T>): Promise<T> {
    return this.request(asStudio(request), "leap");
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
