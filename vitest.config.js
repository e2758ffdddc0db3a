import { defineConfig } from "vitest/config";

const quick = ["tests/{release,api,questions,page}/**/*.test.js"];

export default defineConfig({
  test: {
    // One for each of the two commands of ./dev. Between them, they have every file.
    projects: [
      { extends: true, test: { name: "test", include: quick } },
      { extends: true, test: { name: "check", include: ["tests/**/*.test.js"], exclude: quick } },
    ],
    maxWorkers: Number(process.env.QUEENS_JOBS ?? 2),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // The built API is tested as Node loads it, untouched by Vite.
    server: { deps: { external: [/\/dist\//] } },
  },
});
