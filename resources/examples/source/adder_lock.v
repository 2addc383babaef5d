// Twelve bits are shifted in on `code`, and read as three dials. The lock checks only the sum of each pair.
module adder_lock (input clk, input rst_n, input enable, input code, output unlocked);
  reg [3:0] a, b, c;
  wire [4:0] ab, bc, ac;

  always @(posedge clk or negedge rst_n)
    if (!rst_n) {a, b, c} <= 0;
    else if (enable) {a, b, c} <= {a[2:0], b, c, code};

  adder add_ab (a, b, ab);
  adder add_bc (b, c, bc);
  adder add_ac (a, c, ac);

  assign unlocked = ab == 19 && bc == 16 && ac == 23;
endmodule

// Mapped on its own, or synthesis would work out the code and leave no adder.
(* keep_hierarchy *)
module adder (input [3:0] x, input [3:0] y, output [4:0] sum);
  assign sum = x + y;
endmodule
