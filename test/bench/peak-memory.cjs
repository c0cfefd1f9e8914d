// Preloaded into each measured process. Its threads share one peak, so the main thread reports it.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () =>
    require("node:fs").writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)),
  );
}
