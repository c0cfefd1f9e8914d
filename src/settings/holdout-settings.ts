import * as v from "valibot";
import { orOff, share, toggle } from "./setting.js";

const heldOutShare = {
  ...share(""),
  schema: v.pipe(share("").schema, v.gtValue(0), v.ltValue(1)),
  allowed: "a share above 0 and below 1, such as 0.2 or 20%",
};

export const HOLDOUT_SETTINGS = {
  holdout: {
    ...orOff(heldOutShare),
    help: "keep this share of the sessions, the last, from the learner and score it on them",
  },
  holdoutCurve: { ...toggle, help: "score each step's speech before it is learned" },
};
