import { describe, expect, test } from 'vitest';
import { builtinLibrary } from '../../src-main/cells/builtin';
import { loadFile } from '../../src-main/formats/load';
import { generateVerilogJob } from '../../src-main/workbench/jobs/generate-verilog';
import { netChoices } from '../../src-main/workbench/source/completion';
import { factsOf } from '../../src-main/workbench/source/facts';
import { placeOf } from '../../src-main/workbench/source/listing';
import { mentionAt } from '../../src-renderer/netlist/mention';
import { readDesign } from './designs';

const TEXT = `module half (input a, output y);
  wire t;
  sky130_fd_sc_hd__inv_1 g1 (.A(a), .Y(t));
  sky130_fd_sc_hd__inv_1 g2 (.A(t), .Y(y));
endmodule
module top (input [1:0] in, output out);
  wire t, \\odd[0] ;
  half u (.a(in[0]), .y(t));
  sky130_fd_sc_hd__a21oi_1 g1 (.A1(t), .A2(in[1]), .B1(t), .Y(\\odd[0] ));
  sky130_fd_sc_hd__inv_1 g3 (.A(\\odd[0] ), .Y(out)); // not t
endmodule`;

/** The facts with the cursor just inside the last place where `word` stands on the line. */
function factsAt(listing, design, text, lineNumber, word) {
  const line = text.split('\n')[lineNumber - 1];
  const mention = mentionAt({ getLineContent: () => line }, { lineNumber, column: line.lastIndexOf(word) + 2 });
  return mention && factsOf(listing, design, builtinLibrary, mention);
}

describe('a name in the netlist', async () => {
  const { netlist } = await readDesign(TEXT);
  const listing = { netlist, file: 'design.v' };
  const at = (line, word) => factsAt(listing, netlist, TEXT, line, word);

  test('is looked up in the module that it stands in', () => {
    expect(at(4, '(t')).toMatchObject({ name: 'u.t', drivers: [{ pin: 'u.g1.Y', place: { line: 3 } }] });
    expect(at(9, '(t')).toMatchObject({ drivers: [{ pin: 'u.g2.Y', place: { line: 4 } }], loadCount: 1 });
    expect(at(3, 'g1')).toMatchObject({ kind: 'cell', name: 'u.g1' });
    expect(at(9, 'g1')).toMatchObject({ kind: 'cell', name: 'g1' });
  });

  test('may be a type, a pin, a bit or an escaped name, but not a word in a comment', () => {
    expect(at(9, 'sky130')).toMatchObject({ rules: ['Y = !((A1 & A2) | B1)'], count: 1 });
    expect(at(9, 'A2')).toMatchObject({ name: 'in[1]', direction: 'input' });
    expect(at(9, 'in[1]').nets).toHaveLength(1);
    expect(at(10, 'odd')).toMatchObject({ drivers: [{ pin: 'g1.Y' }], loads: [{ pin: 'g3.A' }] });
    expect(at(10, ' t')).toBeUndefined();
  });

  test('is completed as it must be spelled there', () => {
    expect(netChoices(listing, { line: 10, column: 30 }, 'od').map(({ spelling }) => spelling)).toEqual(['\\odd[0] ']);
    expect(netChoices(listing, { line: 4, column: 30 }, 't').map(({ spelling }) => spelling)).toEqual(['t']);
  });
});

test('generated Verilog leads to the nets and cells of the design, and back', async () => {
  const bench = 'INPUT(a)\nINPUT(b)\nOUTPUT(y)\nq = DFF(n)\nn = NAND(a, q)\ny = XOR(n, b)\n';
  const { netlist: design } = await loadFile({ file: 'small.bench', text: bench });
  const { text, ...listing } = await generateVerilogJob(design);
  const net = design.netNames.indexOf('n');
  const { line } = placeOf(listing, design, { net });
  expect(text.split('\n')[line - 1]).toMatch(/\bn\b.*\ba\b.*\bq\b/);
  const declaration = text.split('\n').findIndex((other) => /wire n\b/.test(other)) + 1;
  expect(factsAt(listing, design, text, declaration, ' n')).toMatchObject({
    nets: [net],
    drivers: [{ place: { line } }],
    loadCount: 2,
  });
});
