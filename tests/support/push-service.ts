import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { onTestFinished } from 'vitest';

/** The claims of a VAPID header, if its own key has signed them. */
function signedClaims(authorization: string) {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    authorization,
  );
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) =>
    part.toString('base64url'),
  );
  const signer = {
    key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }),
    dsaEncoding: 'ieee-p1363',
  };
  const isSigned = verify(
    'sha256',
    Buffer.from(`${header}.${claims}`),
    signer,
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && { key, ...JSON.parse(Buffer.from(claims, 'base64url').toString()) };
}

/** Stands in, on loopback, for a browser maker's push service and the browser behind it. */
export async function startPushService() {
  const browser = createECDH('prime256v1');
  const keys = {
    p256dh: browser.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const service = { received: [], answer: [201, {}] };
  const http = createServer(async (request, response) => {
    const text = ece.decrypt(await buffer(request), {
      version: 'aes128gcm',
      privateKey: browser,
      authSecret: keys.auth,
    });
    service.received.push({
      path: request.url,
      text: text.toString(),
      claims: signedClaims(request.headers.authorization),
    });
    response.writeHead(...service.answer).end();
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const origin = `http://127.0.0.1:${http.address().port}`;
  return Object.assign(service, {
    origin,
    isPushService: (address: URL) => address.origin === origin,
    subscription: (name: string) => ({ endpoint: `${origin}/${name}`, keys }),
  });
}
