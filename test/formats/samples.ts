// Small files that use most of each format. The fuzzer starts from them too.
export const LIBERTY = String.raw`/* cells of our own */
library (own) {
  time_unit : "1ns" ;
  capacitive_load_unit (1, pf);
  type (two) { base_type : array; bit_width : 2; bit_from : 1; bit_to : 0; }
  cell (SPELLINGS) {
    pg_pin (SUPPLY) { pg_type : primary_power }
    pin (A, B, C) { direction : input; }
    pin (P) { direction : output; function : "A B' + !C"; timing () { when : "}"; /* } */ values ("1, 2", \
      "3, 4"); } }
    pin (Q) { direction : output; function : "(A*B)' | C|0" }
    pin (R) { direction : output; function : A ^ B & C }
    pin (S) { direction : output; function : "!R"; three_state : "C'"; }
  }
  cell ("BOTH") {
    ff (IQ, IQN) { clocked_on : "!CK"; next_state : "(D&E) | (IQ&!E)"; clear : R; preset : S;
      clear_preset_var1 : L; clear_preset_var2 : L; }
    pin (CK, D, E, R, S) { direction : input; }
    pin (Q) { direction : output; function : IQ; }
    pin (QN) { direction : output; function : IQN; }
  }
  cell (OPEN) {
    latch ("IQ", "IQN") { enable : G; data_in : D; }
    pin (G, D) { direction : input; }
    pin (VDD) { direction : inout; }
    pin (Q) { direction : output; function : IQ; }
  }
  cell (GATE) {
    statetable ("CK E", "M") { table : "L L/H : - : L/H, \
                                        H - : - : N"; }
    pin (CK, E) { direction : input; }
    pin (M) { direction : internal; internal_node : M; }
    pin (G) { direction : output; state_function : "CK * M"; }
  }
  cell (NAMED_GATE) {
    clock_gating_integrated_cell : latch_posedge;
    pin (CK) { direction : input; clock_gate_clock_pin : true; }
    pin (E) { direction : input; clock_gate_enable_pin : true; }
    pin (G) { direction : output; clock_gate_out_pin : true; }
  }
  cell (TABLE_FLOP) {
    statetable ("CK D RN", "N1") { table : "- - L : - : L, R H/L H : - : H/L, ~R - H : - : N"; }
    pin (CK, D, RN) { direction : input; }
    pin (Q) { direction : output; internal_node : N1; }
  }
  cell (WIDE) {
    bus (A) { bus_type : two; direction : input; }
    bundle (B) { members (B0, B1); direction : input; }
    bus (Y) { bus_type : two; direction : output; function : "A & B"; pin (Y[0]) { function : "A[1] | B1"; } }
  }
  cell (BANK) { ff_bank (IQ, IQN, 2) { clocked_on : CK; next_state : D; } pin (CK, D) { direction : input; } }
  cell (FILLER) { area : 1; }
}
`;

export const BLIF = String.raw`# two half adders and a few flops
.model top
.inputs a[0] a[1] \
  carry clk
.outputs sum[0] sum[1] held one wide
.subckt half x=a[0] y=carry s=sum[0] c=middle
.cname low
.subckt half x=a[1] y=middle s=sum[1] c=over
.latch over late re clk 1
.gate sky130_fd_sc_hd__inv_1 A=late Y=inverse
.conn inverse held
.names one
1
.names a[0] a[1] carry a[0] a[1] carry a[0] a[1] carry wide
111111111 0
00------- 0
.end

.model half
.inputs x y
.outputs s c
.names x y s  # exclusive or
01 1
10 1
.subckt $_AND_ A=x B=y Y=c
.exdc
.names x s
1 1
.end
`;

export const BENCH = `# a toggle
INPUT(t)
input( u )
OUTPUT(q)
OUTPUT(u)
OUTPUT(picked)
q = DFF0(next)
next = xor(q, gated)
gated=NAND(t,high, t) # three inputs
high = vdd
picked = LUT 0xD8 (t, u, q)
`;

/** A two-bit counter with an enable, whose bad state is 3. Its gates are out of order. */
export const ASCII_AIGER = `aag 12 2 3 0 7 1 1
2
4
6 14
8 21 0
10 10 10
24
5
24 8 6
14 13 17
12 6 2
16 7 3
20 19 23
18 8 13
22 9 12
i0 enable
i1 stop
l0 count[0]
l1 count[1]
b0 full alias
c
made for a test
`;

export const YOSYS_JSON = JSON.stringify(
  {
    modules: {
      top: {
        attributes: { top: '00000000000000000000000000000001' },
        ports: {
          clk: { direction: 'input', bits: [2] },
          d: { direction: 'input', bits: [3, 4], offset: 2, upto: 1 },
          q: { direction: 'output', bits: [5, 6] },
          y: { direction: 'output', bits: [9, '1'] },
          pad: { direction: 'inout', bits: [10] },
          VPWR: { direction: 'input', bits: [11] },
        },
        cells: {
          $sum: { type: '$add', parameters: { A_SIGNED: 0 }, connections: { A: [3, 4], B: [5, 6], Y: [7, 8] } },
          $state: { type: '$dff', parameters: { CLK_POLARITY: '1' }, connections: { CLK: [2], D: [7, 8], Q: [5, 6] } },
          inner: { type: 'child', connections: { a: [3, 4], y: [9] } },
          driver: { type: 'sky130_fd_sc_hd__ebufn_1', connections: { A: [3], TE_B: [4], Z: [10], VPWR: [11] } },
        },
        netnames: { q: { bits: [5, 6], attributes: { init: '10', src: 'top.v:4.7-4.8' } } },
      },
      child: {
        ports: { a: { direction: 'input', bits: [2, 3] }, y: { direction: 'output', bits: [4] } },
        cells: { g: { type: '$_ANDNOT_', connections: { A: [2], B: [3], Y: [4] } } },
      },
    },
  },
  null,
  1,
);

export const VCD = String.raw`$date today $end
$timescale 10ps $end
$scope module bench $end
$var wire 1 ! clk $end
$var reg 4 " count[1:-2] $end
$var wire 1 # bits [0] $end
$var wire 1 $ bits [1] $end
$upscope $end
$scope module bench $end
$var wire 1 ! clk $end
$var real 64 % level $end
$var string 0 & state $end
$scope begin inner $end
$var wire 4 " \odd[name] [3:0] $end
$upscope $end
$upscope $end
$enddefinitions $end
$dumpvars
U! bx " 0# z$ r0.5 % sIDLE &
$end
#5
0! 1! b1 " 1$
$comment 1# $end
#10
b110101 "
H#
#20
`;
