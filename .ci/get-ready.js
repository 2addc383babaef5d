// Runs before `npm start` and `npm test`: installs and builds whatever is missing or out of date, and nothing else.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';

const SOURCES = ['src-main', 'src-renderer', 'electron.vite.config.ts', 'package-lock.json'];
const BUILT = ['out/main/unroll.cjs', 'out/renderer/index.html'];
const DOWNLOAD_MS = 180_000;

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const folders = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).map(
    (name) => `node_modules/${name}`,
  );
  return folders.every((folder) => readJson(`${folder}/package.json`).version === packages[folder].version);
}

function lastChange(file) {
  const stats = statSync(file);
  const inside = stats.isDirectory() ? readdirSync(file).map((name) => lastChange(`${file}/${name}`)) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function isBuilt() {
  const changedAt = Math.max(...SOURCES.map(lastChange));
  return BUILT.every((file) => existsSync(file) && lastChange(file) >= changedAt);
}

/** If this fails, `unroll` says that there is no Electron and serves a browser. */
function downloadElectron() {
  const { DISPLAY, WAYLAND_DISPLAY, ELECTRON_OVERRIDE_DIST_PATH } = process.env;
  const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
  const isWanted = hasDisplay && !process.argv.includes('--browser') && !ELECTRON_OVERRIDE_DIST_PATH;
  if (!isWanted || existsSync('node_modules/electron/path.txt')) return;
  console.error("Downloading Electron's binary…");
  spawnSync(process.execPath, ['node_modules/electron/install.js'], { stdio: 'ignore', timeout: DOWNLOAD_MS });
}

if (!isInstalled()) run('npm ci --include=dev --no-audit --no-fund');
if (!isBuilt()) run('npm run --silent build');
if (process.argv[2] === 'start') {
  downloadElectron();
  // npm runs scripts in the package's folder, but a file is named from where the user stood.
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv.splice(2, 1);
  await import('../out/main/unroll.cjs');
}
