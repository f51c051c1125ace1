import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

// Browsers keep assets for a year, with their headers, and Sparrow 0.1.0 could send a wrong content
// type on Windows. Raising this number gives every asset an address that no browser has cached.
const ASSET = "assets/[name]-[hash].2";

// A browser orders layers as it first meets them, so every style sheet must begin with the order.
const LAYERS = readFileSync(new URL("src/app/layers.css", import.meta.url), "utf8");
const layerOrder = {
  name: "layer-order",
  enforce: "pre",
  transform: (code, id) => (id.endsWith(".css") ? { code: LAYERS + code, map: null } : null),
};

export default defineConfig({
  plugins: [layerOrder],
  // Vitest would otherwise read every style sheet as empty.
  test: { css: true },
  build: {
    outDir: "../src/sparrow/server/static",
    emptyOutDir: true,
    target: ["safari15", "chrome100", "firefox100"],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    rollupOptions: {
      output: {
        entryFileNames: `${ASSET}.js`,
        chunkFileNames: `${ASSET}.js`,
        assetFileNames: `${ASSET}[extname]`,
      },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
