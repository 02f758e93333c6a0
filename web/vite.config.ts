import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // The server's content security policy allows no inlined assets.
  build: {
    outDir: "../app/http/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
  },
  server: { proxy: { "^/(graphql|auth/)": { target: "http://127.0.0.1:8000", ws: true } } },
});
