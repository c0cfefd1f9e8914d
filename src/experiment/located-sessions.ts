import { withContent } from "../corpus/batches.js";
import type { OrderedBatch } from "../corpus/session.js";
import { FrameIndex } from "../learners/frames/frame-index.js";
import { COUNT_SETTINGS, type LearnerSettings, pick, resolveCounting } from "../settings/learner-settings.js";

export interface LocatedSessions {
  readonly sessions: readonly OrderedBatch[];
  /** What numbered the sessions' cells, if they have them. */
  readonly index?: FrameIndex;
}

const known = new WeakMap<readonly OrderedBatch[], Map<string, LocatedSessions>>();

/** A token stands in the same frame in every ordering, so a child's frames are looked up once for all its runs. */
export function locateOnce(sessions: readonly OrderedBatch[], settings: LearnerSettings): LocatedSessions {
  if (settings.learner !== "frames") return { sessions };
  const { shape, boundaries } = resolveCounting(pick(settings, COUNT_SETTINGS));
  const key = `${shape} ${boundaries}`;
  const byKey = known.get(sessions) ?? new Map<string, LocatedSessions>();
  const located = byKey.get(key) ?? locate(sessions, new FrameIndex(shape, boundaries));
  known.set(sessions, byKey.set(key, located));
  return located;
}

function locate(sessions: readonly OrderedBatch[], index: FrameIndex): LocatedSessions {
  return {
    index,
    sessions: sessions.map((session) => ({
      ...withContent(session, { ...session, cells: index.locate(session) }),
      orderAge: session.orderAge,
    })),
  };
}
