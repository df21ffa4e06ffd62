import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en",
    actionTimeout: 60_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
      // club.test stands for another machine, and is this one.
      args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP club.test 127.0.0.1"],
      ignoreDefaultArgs: ["--disable-back-forward-cache"],
    },
  },
});
