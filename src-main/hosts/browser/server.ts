// Serves the page on loopback, and carries its messages over one WebSocket.
// The token keeps out other users of the machine, the Origin check other sites, and the Host check DNS rebinding.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { InputError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { Connection } from '../../workbench/connection';
import { inPackage } from '../../workbench/places';
import type { Workbench } from '../../workbench/workbench';
import { pageHeaders } from '../page-policy';

/** Any port, as an SSH tunnel may change it. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const BUNDLE_FOLDER = '/assets/';

const isOwn = ({ headers: { host = '', origin } }: IncomingMessage): boolean =>
  LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);

function hasToken({ url = '' }: IncomingMessage, token: string): boolean {
  const given = Buffer.from(new URLSearchParams(url.split('?')[1]).get('token') ?? '');
  return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
}

function connect(workbench: Workbench, socket: WebSocket): void {
  const connection = new Connection(workbench, (bytes) => socket.send(bytes));
  socket.on('message', (bytes: Buffer) => connection.receive(bytes));
  socket.on('close', () => connection.close());
  socket.on('error', () => socket.terminate());
}

/** Gives the address to open. Port 0 is any free one. */
export async function serve(workbench: Workbench, port: number): Promise<string> {
  const token = randomBytes(24).toString('base64url');
  // It lists the folder once, and serves nothing that is not on the list.
  const servePage = sirv(inPackage('out/renderer'), { etag: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.fileBytes.most + 65_536 });

  const server = createServer((request, response) => {
    // The bundle's scripts and styles are the same for everybody, and need no token.
    if (!isOwn(request) || !(request.url?.startsWith(BUNDLE_FOLDER) || hasToken(request, token))) {
      response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Use the whole address that unroll printed.\n');
      return;
    }
    for (const [name, value] of Object.entries(pageHeaders(`ws://${request.headers.host}`)))
      response.setHeader(name, value);
    servePage(request, response);
  });

  server.on('upgrade', (request, socket, head) => {
    if (isOwn(request) && request.headers.origin !== undefined && hasToken(request, token))
      sockets.handleUpgrade(request, socket, head, (opened) => connect(workbench, opened));
    else socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: Error) => {
    throw new InputError(`Port ${port} cannot be used (${error.message}). Choose another with --port.`);
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`;
}
