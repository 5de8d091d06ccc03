// What the daemon's notices go to, on loopback: a real SMTP server, a push service, and a chat room's webhook.

import assert from 'node:assert/strict';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

import ece from 'http_ece';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

import { atEnd, until } from './daemon.js';

/** What has come, and is waiting to be looked at. */
class Inbox {
  items = [];

  next() {
    return until(() => this.items.shift(), () => 'a notice');
  }
}

/** While its `isBusy` is set, it asks each sender to try again later. */
export async function mailServer(test) {
  const inbox = new Inbox();
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo(address, session, done) {
      inbox.refusals = (inbox.refusals ?? 0) + Number(Boolean(inbox.isBusy));
      done(inbox.isBusy && Object.assign(new Error('try later'), { responseCode: 451 }));
    },
    async onData(stream, session, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      const header = (name) => mail.headers.find(({ key }) => key === name)?.value;
      inbox.items.push({ ...mail, header, recipients: session.envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(test, () => new Promise((closed) => server.close(closed)));
  inbox.url = `smtp://127.0.0.1:${server.server.address().port}`;
  return inbox;
}

/** It gives each of its `answers`, a status with any headers, and from then on accepts everything. */
export async function httpServer(test) {
  const inbox = Object.assign(new Inbox(), { answers: [] });
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request);
    inbox.items.push({ method, url, headers, body, time: Date.now() });
    response.writeHead(...(inbox.answers.shift() ?? [201])).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(test, async () => server.close().closeAllConnections());
  inbox.url = `http://127.0.0.1:${server.address().port}`;
  return inbox;
}

/** A browser's subscription at a push service. */
export class Subscriber {
  constructor(service) {
    this.service = service;
    this.keys = createECDH('prime256v1');
    this.secret = randomBytes(16);
    const keys = { p256dh: this.keys.generateKeys().toString('base64url'), auth: this.secret.toString('base64url') };
    this.subscription = { endpoint: `${service.url}/push/abc`, expirationTime: null, keys };
  }

  /** Checks the next push as its service would, by RFC 8030 and 8292, and decrypts it as a browser would. */
  async next(applicationKey) {
    const { method, url, headers, body } = await this.service.next();
    assert.deepEqual([method, url, headers['content-encoding']], ['POST', '/push/abc', 'aes128gcm']);
    assert.ok(Number(headers.ttl) > 0 && body.length <= 4096);
    const [, signed, signature, sentKey] = headers.authorization.match(/^vapid t=(.+)\.([^.]+), k=(.+)$/);
    assert.equal(sentKey, applicationKey);
    const point = Buffer.from(applicationKey, 'base64url');
    const [x, y] = [1, 33].map((start) => point.toString('base64url', start, start + 32));
    const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    assert.ok(verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')));
    const [head, claims] = signed.split('.').map((part) => JSON.parse(Buffer.from(part, 'base64url')));
    const hoursLeft = (claims.exp - Date.now() / 1000) / 3600;
    assert.deepEqual([head.alg, claims.aud, hoursLeft > 0 && hoursLeft <= 24], ['ES256', this.service.url, true]);
    return JSON.parse(ece.decrypt(body, { version: 'aes128gcm', privateKey: this.keys, authSecret: this.secret }));
  }
}
