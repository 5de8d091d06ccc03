// Fetches the client and starts it. This file's name changes whenever that of any file which it names does.

import start from './{bindings.js}';

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

/** Takes over the download that the page has started, and unpacks it unless the browser does. */
async function client() {
  const { href } = /** @type {HTMLLinkElement} */ (document.getElementById('client'));
  // Only with these options does every browser see that it is the same request.
  const download = fetch(href, { mode: 'no-cors', credentials: 'include' });
  if (href !== beside('{client.lzma}').href) return download;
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
