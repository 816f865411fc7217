import { createStudio } from "../src/lab/studio/studio.ts";
import type { Simulation } from "../src/protocol/service.ts";
import type { Studio } from "../src/protocol/studio.ts";
import { createService, sendFrame, type Service } from "./service.ts";

export type StudioService = Service & Omit<Studio, keyof Simulation>;

/** The Workshop's worker. Play has one without the studio, to keep its download small. */
export function createStudioService(): StudioService {
  const studio = createStudio();
  return {
    ...studio,
    ...createService(studio),
    advance: (driver, view) => sendFrame(studio.advance(driver, view)),
    seek: (step, view) => sendFrame(studio.seek(step, view)),
  };
}
