import { gradekit } from "gradekit/vitest";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [gradekit()],
  test: {
    include: ["tests/**/*.{test,spec}.ts", "!tests/released/**"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
  },
});
