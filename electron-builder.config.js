// `npm run package` builds installers for the system that it runs on. `npm run package -- --dir` only unpacks the app.
import { execFileSync } from 'node:child_process';

/** Another copy of Electron, for a machine that cannot download it. */
const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
const electronVersion =
  electronDist &&
  execFileSync(`${electronDist}/electron`, ['-p', 'process.versions.electron'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    encoding: 'utf8',
  }).trim();

const FILE_ASSOCIATIONS = [
  { ext: 'unroll', name: 'Unroll project', mimeType: 'application/x-unroll', rank: 'Owner' },
  { ext: 'v', name: 'Verilog netlist', mimeType: 'text/x-verilog', rank: 'Alternate' },
  { ext: 'gds', name: 'GDSII layout', mimeType: 'application/x-gdsii', rank: 'Alternate' },
  { ext: 'oas', name: 'OASIS layout', mimeType: 'application/x-oasis-layout', rank: 'Alternate' },
  { ext: 'aig', name: 'AIGER circuit', mimeType: 'application/x-aiger', rank: 'Alternate' },
  { ext: 'blif', name: 'BLIF netlist', mimeType: 'text/x-blif', rank: 'Alternate' },
];

export default {
  appId: 'app.unroll.workbench',
  electronDist,
  electronVersion,
  files: ['out', 'resources', 'LICENSE', '!node_modules/z3-solver/build/**/*.{d.ts,map}'],
  // Jobs run from real files: threads load their scripts by name, and before Electron 28 import() cannot read an asar.
  asarUnpack: ['out/main/**', '!out/main/electron.cjs', 'node_modules/**'],
  npmRebuild: false,
  publish: null,
  icon: 'resources/icon.png',
  fileAssociations: FILE_ASSOCIATIONS,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // This fuse came with Electron 29.
    ...(parseInt(electronVersion) < 29 ? {} : { grantFileProtocolExtraPrivileges: false }),
    resetAdHocDarwinSignature: true,
  },
  linux: { target: ['AppImage', 'tar.gz'], category: 'Development;Electronics', executableName: 'unroll' },
  mac: { target: ['dmg'], category: 'public.app-category.developer-tools', hardenedRuntime: true },
  win: { target: ['nsis'] },
  // File associations need an install for all users.
  nsis: { oneClick: false, perMachine: true },
};
