import { createStudio } from "../src/lab/studio/studio.ts";
import type { Studio } from "../src/protocol/studio.ts";
import { createService, sendFrame, type Service } from "./service.ts";

export type StudioService = Studio & Pick<Service, "run">;

/** The Workshop's worker. Play has one without the studio, to keep its download small. */
export function createStudioService(): StudioService {
  const studio = createStudio();
  return {
    ...createService(studio),
    ...studio,
    command: (step, view) => sendFrame(studio.command(step, view)),
    seek: (step, view) => sendFrame(studio.seek(step, view)),
    advance: (driver, view) => sendFrame(studio.advance(driver, view)),
  };
}
