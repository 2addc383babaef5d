// Gives the specs a browser and a display, where the machine has none.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { findChromium } from './hosts';

export default async function setUp() {
  if (!findChromium()) spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' });
  if (process.platform !== 'linux' || process.env.DISPLAY || spawnSync('which', ['Xvfb']).status !== 0) return;
  const options = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(server.stdout, 'data');
  process.env.DISPLAY = `:${String(display).trim()}`;
  return () => void server.kill();
}
