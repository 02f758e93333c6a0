import react from "@vitejs/plugin-react";
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Puts NAME.gz beside each script and stylesheet, so that the server need not compress them for each visitor. */
const gzipped: Plugin = {
  name: "gzipped",
  writeBundle({ dir }, bundle) {
    for (const [name, file] of Object.entries(bundle))
      if (/\.(js|css)$/.test(name))
        writeFileSync(`${dir}/${name}.gz`, gzipSync(file.type === "chunk" ? file.code : file.source));
  },
};

export default defineConfig({
  plugins: [react(), gzipped],
  // The server's content security policy allows no inlined assets.
  build: {
    outDir: "../app/http/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Pages use one another's classes, and all the styles together are small.
    cssCodeSplit: false,
    chunkSizeWarningLimit: 800,
    // What a board needs stays one file, and is not cut up by which other pages share it.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "board", tags: ["$initial"] }] } } },
  },
  server: { proxy: { "^/(graphql|auth/)": { target: "http://127.0.0.1:8000", ws: true } } },
});
