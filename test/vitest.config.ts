import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Tests import the built package by its name, and run it as a user's Node would.
    server: { deps: { external: [/\/dist\//] } },
  },
});
