/** Puts the server's WebAssembly module into the page as `window.core`, with `window.call`. */
export async function instantiate(page) {
  const release = await (await page.request.get('/sw.js')).text();
  const [address] = /assets\/damier-[\w-]+\.wasm/.exec(release);
  const files = release.match(/assets\/[\w.-]+\.(txt|ftl|json|bin)/g);
  await page.goto('/');
  await page.evaluate(
    async ([url, files]) => {
      const withoutHash = (name) => name.slice('assets/'.length).replace(/-[\w-]{8}\./, '.');
      const data = new Map();
      for (const name of files)
        data.set(withoutHash(name), new Uint8Array(await (await fetch(`/${name}`)).arrayBuffer()));
      let opened;
      const memory = () => new Uint8Array(window.core.memory.buffer);
      const textAt = (start, length, encoding) =>
        new TextDecoder(encoding).decode(memory().slice(start, start + length));
      const worker = {
        now: () => performance.now(),
        decode: (name, nameLength, start, length) =>
          (opened = new TextEncoder().encode(textAt(start, length, textAt(name, nameLength))))
            .length,
        open_file: (start, length) => (opened = data.get(textAt(start, length))).length,
        read_file: (start) => memory().set(opened, start),
      };
      const imports = { worker };
      const { instance } = await WebAssembly.instantiateStreaming(fetch(url), imports);
      const core = (window.core = instance.exports);
      window.call = (address, body = '', language = 'en') => {
        const head = JSON.stringify({ address, language, seed: 0, pieces_in_remote_tables: 0 });
        const bytes = new TextEncoder().encode(`${head}\n${body}`);
        const start = core.reserve(bytes.length);
        new Uint8Array(core.memory.buffer).set(bytes, start);
        const granted = Boolean(core.call());
        const answer = new Uint8Array(core.memory.buffer, core.address(), core.length());
        return { granted, text: new TextDecoder().decode(answer) };
      };
    },
    [`/${address}`, files],
  );
  return `/${address}`;
}
