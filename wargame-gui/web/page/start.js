// Loads the client, which is all in WebAssembly.

import start from './{bindings.js}';

start({ module_or_path: new URL('{client.wasm}', import.meta.url) }).catch((error) => {
  document.body.dataset.state = 'failed';
  console.error(error);
});
