// HTTPS for real, on loopback: behind Caddy and nginx under a prefix, and with a certificate from an ACME authority.
// The proxies have the manual's own recipes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { connect } from 'node:tls';

import { Daemon, ROOT, freePort, scratchFolder, startProgram, until } from './daemon.js';
import { DESKTOP, PLAIN_HOST, Player, closeBrowser } from './player.js';
import { adaMoves, hasPlan, stepEast } from './situations.js';

after(closeBrowser);

const FIRST_VISIT_BYTES = 1.5e6;
/** Where etc/setup.sh unpacks the proxies. */
const UNPACKED = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'wargame/proxies/usr');
const PATH = `${UNPACKED}/bin:${UNPACKED}/sbin:${process.env.PATH}`;

/** The manual's block of code in this language, for a daemon on this port. */
function recipe(language, port) {
  const manual = readFileSync(join(ROOT, 'docs/web.md'), 'utf8');
  return manual.split(`\`\`\`${language}\n`)[1].split('```')[0].replace('6467', port);
}

/** Makes a certificate for localhost that signs itself. */
function ownCertificate(folder) {
  const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(folder, name));
  const flags = '-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  const leaf = ['-addext', 'basicConstraints=critical,CA:FALSE'];
  execFileSync('openssl', ['req', ...flags.split(' '), ...leaf, '-out', certificate, '-keyout', key], { stdio: 'ignore' });
  return { certificate, key };
}

async function download(url, options) {
  const [response] = await once(get(url, options), 'response');
  return Buffer.concat(await response.toArray()).toString();
}

/** Two browsers meet by a link, and one comes back to its plan. */
async function playAt(t, url) {
  const { ada, link } = await adaMoves(t, url, DESKTOP, { ignoreHTTPSErrors: true });
  assert.ok(link.startsWith(`${url}t/`), link);
  await stepEast(ada);
  await hasPlan(await ada.reload());
}

test('over plain HTTP from another machine, the first visit is within its budget', async (t) => {
  const url = new URL((await Daemon.start(t)).url);
  url.hostname = PLAIN_HOST;
  const ada = await Player.open(t, url.href, DESKTOP);
  assert.equal(await ada.page.evaluate('isSecureContext'), false);
  await ada.press('Play the computer');
  await ada.press('Start');
  await ada.sees('Your turn');
  const fetched = await ada.page.evaluate(() => performance.getEntriesByType('resource').map((file) => file.transferSize));
  const bytes = fetched.reduce((sum, size) => sum + size);
  assert.ok(bytes > 1e6 && bytes < FIRST_VISIT_BYTES, `${bytes} bytes`);
});

const PROXIES = {
  Caddy(folder, port, daemonPort, { certificate, key }) {
    const site = recipe('caddyfile', daemonPort).replace(
      'example.org {',
      `localhost:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`,
    );
    writeFileSync(join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\n}\n${site}`);
    return ['caddy', 'run', '--config', join(folder, 'Caddyfile')];
  },
  nginx(folder, port, daemonPort, { certificate, key }) {
    const kinds = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
    const scratch = kinds.map((kind) => `${kind}_temp_path ${folder}/${kind};`).join('');
    const tls = `listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate}; ssl_certificate_key ${key};`;
    const http = `http { access_log off; ${scratch} server { ${tls} ${recipe('nginx', daemonPort)} } }`;
    writeFileSync(join(folder, 'nginx.conf'), `daemon off; master_process off; pid ${folder}/pid; events {} ${http}`);
    return ['nginx', '-e', 'stderr', '-c', join(folder, 'nginx.conf')];
  },
};

for (const [name, configure] of Object.entries(PROXIES)) {
  test(`behind ${name}, under a prefix`, async (t) => {
    const port = await freePort();
    const url = `https://localhost:${port}/games/`;
    const daemon = await Daemon.start(t, { web: `public_url = "${url}"\nproxies = ["127.0.0.1"]` });
    const folder = scratchFolder();
    const identity = ownCertificate(folder);
    const home = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, PATH };
    await startProgram(t, port, configure(folder, port, daemon.port, identity), home);
    await playAt(t, url);
    const page = await download(url, { ca: readFileSync(identity.certificate), family: 4 });
    assert.ok(page.includes(`content="${url}files/preview-`), page);
  });
}

test('with a certificate by ACME, which only browsers are shown', async (t) => {
  const [port, authorityPort, adminPort] = [await freePort(), await freePort(), await freePort()];
  const folder = scratchFolder();
  const { certificate, key } = ownCertificate(folder);
  const pebble = {
    listenAddress: `127.0.0.1:${authorityPort}`,
    managementListenAddress: `127.0.0.1:${adminPort}`,
    certificate,
    privateKey: key,
    tlsPort: port,
    httpPort: port,
  };
  writeFileSync(join(folder, 'pebble.json'), JSON.stringify({ pebble }));
  const brisk = { PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' };
  const running = await startProgram(t, authorityPort, ['pebble', '-config', join(folder, 'pebble.json')], brisk);
  const authority = `acme_directory = "https://localhost:${authorityPort}/dir"\nacme_roots = "${certificate}"`;
  const url = `https://localhost:${port}/`;
  const daemon = await Daemon.start(t, { port, web: `domain = "localhost"\npublic_url = "${url}"\n${authority}` });

  const ca = await download(`https://localhost:${adminPort}/roots/0`, { ca: readFileSync(certificate), family: 4 });
  const isTrusted = async (ALPNProtocols) => {
    const socket = connect({ host: '127.0.0.1', port, servername: 'localhost', ca, ALPNProtocols, rejectUnauthorized: false });
    const shaken = once(socket, 'secureConnect').then(() => socket.authorized, () => false);
    return shaken.finally(() => socket.destroy());
  };
  await until(() => isTrusted(['h2', 'http/1.1']), () => `a certificate. The log:\n${daemon.process.log}`);
  assert.equal(await isTrusted([]), false, 'a window is shown the certificate that it has pinned');
  await t.test('a game', (game) => playAt(game, url));

  await daemon.process.stop();
  await running.stop();
  await daemon.run();
  await until(() => isTrusted(['http/1.1']), () => `the kept certificate. The log:\n${daemon.process.log}`);
});
