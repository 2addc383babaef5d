// Draws the bundled example layout again: npm run draw-example
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { loadFile } from '../../../src-main/formats/load';
import { drawLayout } from './draw';

const examples = path.resolve(import.meta.dirname, '../../../resources/examples');
const { netlist } = await loadFile({ file: path.join(examples, 'vault.v') });
writeFileSync(path.join(examples, 'vault.gds'), drawLayout(netlist));
