import { whole } from "./setting.js";

/** These change how fast results come, and never what they are. */
export const EXECUTION_SETTINGS = {
  workers: { ...whole(1, 1024), help: "threads to learn on (default: one for each core)" },
};
