// Twelve bits are shifted in on `code`, and read as three dials. The lock checks only the sum of each pair.
module adder_lock (input clk, input rst_n, input enable, input code, output unlocked);
  reg [3:0] a, b, c;

  always @(posedge clk or negedge rst_n)
    if (!rst_n) {a, b, c} <= 0;
    else if (enable) {a, b, c} <= {a[2:0], b, c, code};

  assign unlocked = a + b == 19 && b + c == 16 && a + c == 23;
endmodule
