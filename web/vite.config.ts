import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/app/",
  plugins: [react()],
  build: {
    outDir: "../src/bokdeok/server/static",
    emptyOutDir: true,
    // The content security policy allows no font in a data URL.
    assetsInlineLimit: 0,
    // A browser test holds the script before the first answer to its budget.
    chunkSizeWarningLimit: 600,
    license: { fileName: "licenses.md" },
  },
  // The Host header is passed on unchanged, so that it matches Origin in the server's check.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
