// Fetches the client and starts it. This file's name changes whenever that of any file which it names does.

import start from './{bindings.js}';

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

/** Only in a secure context does a browser take Brotli. Elsewhere the page unpacks the client itself. */
async function client() {
  if (isSecureContext) return beside('{client.wasm}');
  const download = fetch(beside('{client.lzma}'));
  const unpacker = await import('./{unpacker.js}');
  await unpacker.default({ module_or_path: beside('{unpacker.wasm}') });
  return unpacker.unpack(new Uint8Array(await (await download).arrayBuffer()));
}

try {
  await start({ module_or_path: await client() });
} catch (error) {
  document.body.dataset.state = 'failed';
  throw error;
}
