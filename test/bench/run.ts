// `npm run bench [-- SUITE...]` times the suites and rewrites their tables in docs/performance.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';

const page = path.resolve(import.meta.dirname, '../../docs/performance.md');
const known = readdirSync(path.join(import.meta.dirname, 'suites')).map((file) => path.basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;

const COLUMNS = [
  ['Work', (row) => row.work],
  ['Unroll', (row) => row.ours],
  ['Peer', (row) => row.peer],
  ['Times as fast', (row) => row.ratio?.toFixed(row.ratio < 1 ? 2 : 1)],
  ['Target', (row) => row.target && `${row.target}: ${row.met ? 'met' : '**missed**'}`],
] as const;

function table(rows) {
  const columns = COLUMNS.filter(([, cell]) => rows.some(cell));
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(columns.map(([, cell]) => cell(row) ?? '')));
  return [line(columns.map(([heading]) => heading)), line(columns.map(() => '---')), ...body].join('\n');
}

async function replaceSection(name, content) {
  const [open, close] = [`<!-- ${name} -->`, `<!-- end ${name} -->`];
  const text = readFileSync(page, 'utf8');
  const [before, after] = text.includes(open) ? [text.split(open)[0], text.split(close)[1]] : [`${text}\n`, '\n'];
  const options = { ...(await resolveConfig(page)), filepath: page };
  writeFileSync(page, await format(`${before}${open}\n\n${content}\n\n${close}${after}`, options));
}

const memory = Math.round(totalmem() / 2 ** 30);
await replaceSection(
  'machine',
  `Measured on ${cpus().length} cores (${cpus()[0].model}), ${memory} GB, Node ${process.versions.node}.`,
);
for (const name of chosen) {
  if (!known.includes(name)) throw new Error(`There is no suite ${name}. The suites are ${known.join(', ')}.`);
  const suite = (await import(`./suites/${name}.ts`)).default;
  const section = `## ${suite.title}\n\n${suite.method}\n\n${table(await suite.run())}`;
  console.log(`${section}\n`);
  await replaceSection(name, section);
}
