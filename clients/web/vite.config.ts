import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // For `npx vite`, beside a running `turnkeeper host`.
  server: { proxy: { "/turnkeeper.v1.TableService": "http://127.0.0.1:8080" } },
});
