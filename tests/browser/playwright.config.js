import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../target/browser-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: process.env.CHROMIUM } } },
    {
      name: "firefox",
      testMatch: "main-flow.spec.js",
      // This channel drives an ordinary Firefox, over WebDriver BiDi.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX },
        // Long-term releases cannot be told to emulate these.
        contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
        colorScheme: null,
      },
    },
  ],
});
