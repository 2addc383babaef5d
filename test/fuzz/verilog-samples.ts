export const STRUCTURAL = String.raw`${'`'}timescale 1ns / 1ps
${'`'}define WIDTH 4
${'`'}define BOTH(a, b) ((a) & (b))
primitive pick (y, s, a, b);
  output y; input s, a, b;
  table
    0 0 ? : 0; 0 1 ? : 1;
    1 ? 0 : 0; 1 ? 1 : 1;
  endtable
endprimitive
module stage #(parameter N = 2) (input clk, input rst_n, input [N-1:0] d, output reg [0:N-1] q);
  initial q = 2'b01;
  always @(posedge clk or negedge rst_n) if (!rst_n) q <= 0; else q <= d;
  specify (clk => q) = (1, 2); endspecify
endmodule
(* top = 1 *)
module top (clk, rst_n, key, y, bus, VPWR);
  input clk, rst_n; inout VPWR;
  input [${'`'}WIDTH-1:0] key;
  output [1:-2] y; output bus;
  wire \odd[3] , n; wire [3:0] q; supply0 low;
${'`'}ifdef NEVER
  wire unused;
${'`'}else
  stage #(.N(2)) s [1:0] (clk, rst_n, key ^ {2{n, 1'b1}}, q);
${'`'}endif
  nand #1 g (n, q[0], q[3]), h (\odd[3] , n, low);
  bufif1 (bus, n, key[2]);
  pick p (y[1], n, key[0], key[1]);
  sky130_fd_sc_hd__a21oi_1 c (.A1(n), .A2(\odd[3] ), .B1(q[1 +: 1]), .Y(y[0]), .VPWR(VPWR));
  assign {y[-1], y[-2]} = q == 4'hA ? key[1:0] + 1 : ${'`'}BOTH(q[3:2], ~key[3:2]) << n;
endmodule
`;

export const EXPRESSIONS = [
  `key == 4'hA && !bus || y[1:0] + q * 3 >= "T"`,
  "{2{key[0 +: 2], 1'b1}} >>> q % 3 != $signed(y) ? &q : \\odd[3]  ^ c.Y",
];
