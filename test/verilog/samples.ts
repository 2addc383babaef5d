// Small designs in many dialects. Each has a module `top`, and each is legal for Icarus. The fuzzer starts from them.
export const DIALECTS = {
  'gate primitives': `module top (y, z, p, q, a, b, c);
    output y, z, p, q; input a, b, c;
    nand #(1:2:3, 0.5) (n, a, b, c), second (m, a, n);
    xnor (strong0, weak1) #0.1 g (y, m, n, ~c);
    not (p, q, n);
    bufif1 (z, a, c); notif0 (z, b, c);
  endmodule`,

  'arrays, positions and odd ranges': `module pair (input [1:0] i, input s, output [0:1] o); assign o = s ? i : ~i; endmodule
  module top (input [2:-3] a, input [4:9] b, input s, output [-2:3] y, output [5:0] z, output [3:0] w);
    pair p [0:2] (a, s, y);
    or o [5:0] (z, b, s);
    pair open (.i({b[5], a[-1]}), .s(1'b1), .o()), narrow (b[4], s, w);
  endmodule`,

  'ports that are expressions, or nothing': `module pick (a[1:0], a[3:2], {b, c}, .p(x), , y);
    input [3:0] a; input b, c, x; output [3:0] y;
    assign y = x ? a : {2{b, c}};
  endmodule
  module top (input [5:0] k, input e, output [3:0] y); pick u (k[5:4], k[3:2], k[1:0], e, , y); endmodule`,

  'concatenations and wide constants': `module top (input [7:0] a, output [99:0] y, output [3:0] h, output l, output [15:0] t);
    assign y = {13{a}} ^ 100'd 1_267_650_600_228_229_401_496_703_205_000;
    assign {h[1:0], l, h[3:2]} = {a[7 -: 2], {3{^a}}}, t = "\\n\\101" | 'H f0 & a;
  endmodule`,

  'flops and latches as Yosys writes them': String.raw`(* top =  1  *) (* src = "a*)b.v:1" *)
  module top(clk, rst_n, d, e, q, \l[0] );
    input clk; wire clk; input rst_n, d, e; output [2:0] q; output \l[0] ;
    reg [2:0] q; reg \l[0] ; reg \r.x = 1'h1;
    initial q[0] = 1'b0;
    always @(posedge clk) if (e) q[0] <= \r.x ;
    always @(negedge clk) \r.x <= #1 d;
    always @(posedge clk, negedge rst_n) if (!rst_n) q[1] <= 1'h1; else q[1] <= q[0];
    always @(*) q[2] = d ~^ e;
    always @* if (!rst_n) \l[0] = 1'b0; else if (clk) \l[0] = d;
  endmodule`,

  parameters: `module scale #(parameter W = 2, parameter signed [3:0] K = -1) (input [W-1:0] a, output [2*W-1:0] y);
    localparam L = $clog2(W + 1), M = 2 ** L;
    assign y = W > 4 ? a[W - 5] : $signed(a) * K + M;
  endmodule
  module top (input [4:0] a, output [3:0] x, output [5:0] y, output [9:0] z);
    scale plain (a[1:0], x); scale #(3, 20) placed (a[2:0], y); scale #(.W(5)) named (.a, .y(z));
  endmodule`,

  directives: `\`timescale 1 ns / 1 ps
  \`default_nettype none
  \`define WIDTH 4 // bits
  \`define MIX(a, b = 4'd3) ((a) ^ \\
      {b})
  \`ifndef WIDTH
    broken \`NOTHING
  \`elsif WIDTH
    \`ifdef NO \`else \`define GOOD
    \`endif
  \`else
    broken
  \`endif
  module top (input wire [\`WIDTH-1:0] a, output wire [3:0] y); // \`ifdef in a comment
  \`ifdef GOOD
    assign y = \`MIX(\`MIX(a, {a[1:0], a[3:2]}), \`WIDTH'd9);
  \`endif
  endmodule
  \`default_nettype wire`,

  'cell models with tables and timing': `primitive pick (y, a, b, s); output y; input a, b, s;
    table 0 ? 0 : 0; 1 ? 0 : 1; ?01:0; ?11:1; 1 1 x : 1; endtable endprimitive
  primitive keep (q, d, c, r, n); output q; reg q; input d, c, r, n;
    table
      0 (01) 0 ? : ? : 0;  1 r 0 ? : ? : 1;  ? (?0) 0 ? : ? : -;  * ? 0 ? : ? : -;
      ? ? 1 ? : ? : 0;  ? ? f ? : ? : -;  ? ? ? * : ? : x;
    endtable endprimitive
  primitive hold (q, d, g); output q; reg q; input d, g; initial q = 1'b1;
    table 0 1 : ? : 0; 1 1 : ? : 1; ? 0 : ? : -; endtable endprimitive
  \`celldefine
  module scan (Q, QN, D, SI, SE, CK, RN); output Q, QN; input D, SI, SE, CK, RN; reg notifier; supply1 vdd;
    pick (m, D, SI, SE); not (r, RN); keep #(0.1) k (s, m, CK, r, notifier); and (Q, s, vdd); not (QN, s);
    specify specparam t = 0.1; (posedge CK => (Q +: D)) = (t, t); if (SE) (RN *> Q) = 0; endspecify
  endmodule
  \`endcelldefine
  module top (input clk, rst_n, d, e, output q, n, l);
    scan s (q, n, d, n, e, clk, rst_n); hold (l, d, clk);
  endmodule`,

  'three-state buses': `module pad (inout io, input d, e); assign io = e ? d : 1'bz; endmodule
  module top (input [1:0] s, input a, b, c, output y, output [1:0] z);
    tri bus; pad one (bus, a, s == 0), two (bus, b, s == 1);
    assign bus = s == 2 ? c : s == 3 ? ~c : 'bz, y = ~bus, z = s[0] ? {a, b} : {c, 1'bz};
  endmodule`,

  'transistors and pulls': `module nand2 (y, a, b); output y; input a, b; supply1 vdd; supply0 gnd; wire n;
    pmos (y, vdd, a), (y, vdd, b); pass upper (y, n, a), lower (n, gnd, b);
  endmodule
  module pass (output y, input d, g); nmos (y, d, g); endmodule
  module top (input a, b, c, output y, z, p, q, output tri0 r);
    nand2 g (w, a, b); cmos (y, w, c, ~c), (y, a, ~c, c);
    pullup (z), (p); nmos (z, m, a); bufif1 (m, b, c); pulldown (q); buf (q, a); assign r = a ? b : 1'bz;
  endmodule`,

  'ports as Design Compiler writes them': String.raw`module inner ( .a({\a[1] , \a[0] }), y );
    input \a[1] , \a[0] ; output y; assign y = \a[1] & ~\a[0] ;
  endmodule
  module top (input [1:0] logic_in, output y); inner u (.a(logic_in), .y(y)); endmodule`,
};

export const BEHAVIOURAL = `package kinds; typedef enum logic [1:0] {IDLE, RUN, DONE} state_t; endpackage
module lane #(parameter N = 1) (input logic [3:0] a, output logic [3:0] y);
  function automatic [3:0] turn(input [3:0] v); turn = {v[2:0], v[3]}; endfunction
  always @* begin y = a; for (int i = 0; i < N; i++) y = turn(y); end
endmodule
module top (input clk, input rst_n, input [3:0] a, input [1:0] at, output [7:0] y, output reg [3:0] m, output [3:0] r);
  reg [3:0] memory [0:2];
  genvar g;
  for (g = 0; g < 2; g = g + 1) begin : lanes lane #(g + 1) l (a, y[4 * g +: 4]); end
  always @(posedge clk) if (at != 3) memory[at] <= a;
  assign r = memory[a[1:0]];
  always @(posedge clk or negedge rst_n)
    if (!rst_n) m <= 0;
    else casez (a) 4'b1???: m <= m + 1; 4'b01??: m <= a; default: ; endcase
endmodule
`;
