import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './browsers.js';

export default defineConfig({
  // A static site may be served under any path.
  base: './',
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
    // The list of each later screen's scripts would be part of the first load.
    modulePreload: false,
    // However small a data file is, a first game does without it.
    assetsInlineLimit: (path) => (path.includes('/module/') ? false : undefined),
  },
  // `npm run dev` serves the page with live reloading, in front of a running `damier serve`.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8010', ws: true } } },
});
