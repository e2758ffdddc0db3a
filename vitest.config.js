import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.js"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    fileParallelism: false,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // The built API is tested as Node loads it, untouched by Vite.
    server: { deps: { external: [/\/dist\//] } },
  },
});
