import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
  // `npm run dev` serves the page with live reloading, in front of a running `damier serve`.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8010', ws: true } } },
});
