// Every parser that we wrote, with the samples that its mutants start from.
import { readFileSync } from 'node:fs';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { ternaryLogic } from '../../src-main/cells/logic';
import { findClocking } from '../../src-main/circuit/clocking';
import { parseAssumption, parseExpression } from '../../src-main/expression/parse';
import { scopeOf } from '../../src-main/expression/scope';
import { readLiberty } from '../../src-main/formats/liberty/read';
import { parseOasis } from '../../src-main/formats/oasis/parse';
import { readProcessFile } from '../../src-main/formats/process-file';
import { formatByExtension } from '../../src-main/formats/table';
import { readVcd } from '../../src-main/formats/vcd/read';
import { writeVerilog } from '../../src-main/formats/verilog/write';
import { writeYosysJson } from '../../src-main/formats/yosys/write';
import { ASCII_AIGER, BENCH, BLIF, LIBERTY, VCD, YOSYS_JSON } from '../formats/samples';
import { converted, read, scratch } from '../formats/support';
import { drawLayout } from '../layout/generator/draw';
import { array, box, library, path, reference, structure } from '../layout/generator/gds-writer';
import { EVERY_RECORD } from '../layout/oasis-sample';
import { SMALL_DEF } from '../layout/samples';
import { netlistOf } from '../layout/support';
import { BEHAVIOURAL, DIALECTS } from '../verilog/samples';
import { EXPRESSIONS, STRUCTURAL } from './verilog-samples';

/** What is accepted must also be sound enough for the next steps to take. */
const design = (file) => async (bytes) => {
  const reader = await formatByExtension(file).reader();
  const { netlist } = await reader({ file, bytes, library: builtinLibrary, extraFiles: [], wantsLayout: true });
  if (netlist.netNames.length > 5000) return;
  findClocking(netlist);
  writeVerilog(netlist);
  JSON.parse(String(writeYosysJson({ netlist })));
};

const repositoryFile = (name) => readFileSync(new URL(`../../${name}`, import.meta.url));

const chip = drawLayout(netlistOf({ inputs: ['a'], outputs: ['y'], cells: [['inv_1', 'a', 'y']] }));
const arrays = library([
  structure('sky130_fd_sc_hd__fill_1', [
    box([68, 20], 0, 0, 100, 100),
    path([67, 20], 20, [0, 0, 50, 0, 50, 50], { ends: 4, after: 5 }),
  ]),
  structure('top', [
    reference('sky130_fd_sc_hd__fill_1', 0, 500, { degrees: 90, isMirrored: true, magnification: 2 }),
    array('sky130_fd_sc_hd__fill_1', 0, 0, { columns: 3, rows: 2, column: [100, 0], row: [0, 200] }),
  ]),
]);
const binaryAiger = readFileSync(await converted(await read('a.aag', ASCII_AIGER), 'a.aig'));
const scope = scopeOf(await read('a.v', STRUCTURAL));

export const PARSERS = [
  {
    name: 'Verilog',
    samples: [STRUCTURAL, BEHAVIOURAL, ...Object.values(DIALECTS), repositoryFile('resources/examples/toy.v')],
    parse: design('a.v'),
  },
  { name: 'Yosys JSON', samples: [YOSYS_JSON], parse: design('a.json') },
  { name: 'BLIF', samples: [BLIF], parse: design('a.blif') },
  { name: 'bench', samples: [BENCH], parse: design('a.bench') },
  { name: 'ASCII AIGER', samples: [ASCII_AIGER], parse: design('a.aag') },
  { name: 'binary AIGER', samples: [binaryAiger], parse: design('a.aig'), isBinary: true },
  { name: 'DEF', samples: [SMALL_DEF], parse: design('a.def') },
  { name: 'GDSII', samples: [chip, arrays], parse: design('a.gds'), isBinary: true, mayNameOnlyTheFile: true },
  { name: 'OASIS', samples: [EVERY_RECORD], parse: (bytes) => parseOasis(bytes, 'a.oas'), isBinary: true },
  { name: 'Liberty', samples: [LIBERTY], parse: (bytes) => readLiberty('a.lib', bytes) },
  { name: 'VCD', samples: [VCD], parse: (bytes) => readVcd('a.vcd', bytes) },
  {
    name: 'process description',
    samples: [repositoryFile('src-main/layout/processes/sky130.json')],
    parse: (bytes) => readProcessFile(scratch('process.json', bytes)),
    mayNameOnlyTheFile: true,
  },
  {
    name: 'goal',
    samples: EXPRESSIONS,
    parse: (bytes) => parseExpression(String(bytes), scope).holds(ternaryLogic, () => 1),
  },
  {
    name: 'assumption',
    samples: EXPRESSIONS.flatMap((text) => [`${text}@5`, `${text} @ 40..44`]),
    parse: (bytes) => parseAssumption(String(bytes), scope),
  },
];
