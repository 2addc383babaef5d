// Colouring for netlists. General Verilog colouring shows a netlist as one colour, as it is nearly all names; this
// tells cell types, pins and nets apart.
import { languages } from './monaco';

export const LANGUAGE = 'netlist';

const KEYWORDS = `always always_comb always_ff always_latch and assign begin buf bufif0 bufif1 case casex casez default
  defparam else end endcase endfunction endgenerate endmodule endspecify endtask enum for function generate genvar if
  initial inout input integer localparam logic module nand negedge nor not notif0 notif1 or output parameter posedge reg
  signed specify struct supply0 supply1 task tri typedef wire xnor xor`.split(/\s+/);

languages.register({ id: LANGUAGE });

languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: '//', blockComment: ['/*', '*/'] },
  wordPattern: /\\\S+|[A-Za-z_][\w$]*|\d*'\w+|\d+/g,
  brackets: [
    ['(', ')'],
    ['[', ']'],
    ['{', '}'],
  ],
  autoClosingPairs: ['()', '[]', '{}'].map(([open, close]) => ({ open, close })),
});

languages.setMonarchTokensProvider(LANGUAGE, {
  keywords: KEYWORDS,
  tokenizer: {
    root: [
      [/\/\/.*/, 'comment'],
      [/\/\*/, 'comment', '@comment'],
      [/\(\*(?!\)).*?\*\)/, 'comment'],
      [/"(?:[^"\\]|\\.)*"/, 'string'],
      [/`\w+/, 'keyword'],
      [/\.\w+/, 'pin'],
      [/\d*'[sS]?\w[\w?]*|\d+/, 'number'],
      // A name that is followed by another name and a bracket is a cell's type.
      [
        /(?:\\\S+|[A-Za-z_][\w$]*)(?=\s+(?:\\\S+\s|[A-Za-z_][\w$]*)\s*\()/,
        { cases: { '@keywords': 'keyword', '@default': 'type' } },
      ],
      [/\\\S+|[A-Za-z_][\w$]*/, { cases: { '@keywords': 'keyword', '@default': 'identifier' } }],
      [/[()[\]{},;]/, 'delimiter'],
    ],
    comment: [
      [/\*\//, 'comment', '@pop'],
      [/[^*]+|\*/, 'comment'],
    ],
  },
});
