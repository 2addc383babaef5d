// All that the sandboxed page can reach: one pipe to the workbench, which checks every message.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge } from '../../workbench/protocol';
import { CHANNELS } from './channels';

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0];

/** Electron 25 has no webUtils, and puts the path on the file. Anything but a real dropped file has none. */
function pathOf(file: DroppedFile): string {
  return webUtils ? webUtils.getPathForFile(file) : Reflect.get(File.prototype, 'path', file);
}

const bridge: DesktopBridge = {
  send: (message) => ipcRenderer.send(CHANNELS.message, message),
  connect(onMessage) {
    ipcRenderer.on(CHANNELS.message, (_, message: Uint8Array) => onMessage(message));
    ipcRenderer.send(CHANNELS.connect);
  },
  acceptDropped: (files) => ipcRenderer.invoke(CHANNELS.dropped, (files as DroppedFile[]).map(pathOf).filter(Boolean)),
};

contextBridge.exposeInMainWorld('desktop', bridge);
