import { useMaps } from "../state/maps.ts";
import type { Survey } from "../state/survey.ts";

interface SurveyLinks {
  /** The seed on show, if it is at the depth that was surveyed. */
  readonly shown: string | undefined;
  readonly open: (seed: string | undefined) => void;
}

/** A survey's seeds open at the depth that it measured. */
export function useSurveyLinks({ depth }: Survey): SurveyLinks {
  const { levels, route, seed } = useMaps();
  return {
    shown: levels.depth.value === depth ? seed.value : undefined,
    open: (wanted) => wanted !== undefined && route.adjust({ seed: wanted, depth }),
  };
}
