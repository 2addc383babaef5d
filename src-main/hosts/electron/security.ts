// Every security rule of the desktop app. The page is sandboxed, loads only the bundle, and can go nowhere else.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { app, type IpcMainEvent, type IpcMainInvokeEvent, protocol, session, type WebPreferences } from 'electron';
import { lookup } from 'mrmime';
import { inPackage } from '../../workbench/places';
import { pageHeaders } from '../page-policy';

const ORIGIN = 'app://unroll/';
export const PAGE_ADDRESS = `${ORIGIN}index.html`;

export const WEB_PREFERENCES: WebPreferences = {
  preload: inPackage('out/preload/preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // The spellchecker downloads dictionaries.
  spellcheck: false,
};

export const isFromPage = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
  senderFrame?.url === PAGE_ADDRESS;

export function secureBeforeReady(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

async function serveBundle({ url }: Request): Promise<Response> {
  const bundle = inPackage('out/renderer');
  const file = path.join(bundle, new URL(url).pathname);
  const bytes = file.startsWith(bundle + path.sep) ? await readFile(file).catch(() => undefined) : undefined;
  if (!bytes) return new Response(null, { status: 404 });
  return new Response(bytes, { headers: { ...pageHeaders(), 'Content-Type': lookup(file) ?? 'text/plain' } });
}

export function secureSession(): void {
  const { defaultSession } = session;
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  protocol.handle('app', serveBundle);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(isAllowed(permission)));
  defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(ORIGIN) && !/^(data|blob|devtools):/.test(url) }),
  );
}
