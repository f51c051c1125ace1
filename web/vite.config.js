import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/sparrow/server/static",
    emptyOutDir: true,
    target: ["safari15", "chrome100", "firefox100"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
