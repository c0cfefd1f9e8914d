import { defineConfig } from "vitest/config";
import usual from "./vitest.config.js";

/** For the checks that install the package or need a cluster, each of which has an npm script of its own. */
export default defineConfig({ test: { ...usual.test, include: ["test/**/*.slow.ts"], hookTimeout: 1_200_000 } });
