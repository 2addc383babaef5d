// Locks of the kinds that puzzles are made of, each with the earliest cycle that can be counted by hand.
const KEY = "32'hc0ffee42";

const lock = (body, ports = 'input en, input d') =>
  `module lock (input clk, input rst_n, ${ports}, output reg open);\n${body}\nendmodule`;

/** 100 enabled cycles are counted, and the last 32 bits are then compared. */
export const COUNTED = lock(`
  reg [6:0] count; reg [31:0] key;
  always @(posedge clk or negedge rst_n)
    if (!rst_n) begin count <= 0; key <= 0; open <= 0; end
    else if (count == 100) open <= key == ${KEY};
    else if (en) begin count <= count + 1; key <= {key[30:0], d}; end`);

/** A free-running prescaler lets in one bit in every 10 cycles, and the reset is synchronous. */
export const PRESCALED = lock(`
  reg [3:0] phase; reg [5:0] count; reg [31:0] key;
  always @(posedge clk)
    if (!rst_n) begin phase <= 0; count <= 0; key <= 0; open <= 0; end
    else begin
      phase <= phase == 9 ? 0 : phase + 1;
      if (phase == 9 && en && count != 40) begin count <= count + 1; key <= {key[30:0], d}; end
      open <= count == 40 && key == ${KEY};
    end`);

/** The enable and data are registered first, so that no input merely stalls it, and an LFSR does the counting. */
export const PIPELINED = lock(`
  reg en_q, d_q; reg [5:0] lfsr; reg [31:0] key;
  always @(posedge clk or negedge rst_n)
    if (!rst_n) begin en_q <= 0; d_q <= 0; lfsr <= 1; key <= 0; open <= 0; end
    else begin
      en_q <= en; d_q <= d;
      if (en_q) begin lfsr <= {lfsr[4:0], lfsr[5] ^ lfsr[4]}; key <= {key[30:0], d_q}; end
      open <= lfsr == 6'b100000 && key == ${KEY};
    end`);

/** A handshake of two pins steps it, and a third starts it over. */
export const HANDSHAKEN = lock(
  `
  reg [8:0] left; reg [7:0] sum;
  always @(posedge clk)
    if (!rst_n || restart) begin left <= 300; sum <= 0; open <= 0; end
    else if (left == 0) open <= sum == 77;
    else if (valid && ready) begin left <= left - 1; sum <= sum + d; end`,
  'input valid, input ready, input restart, input d',
);

/** It reads 8 bits and then prints one of three words, once. */
export const PRINTER = `
module printer (input clk, input rst_n, input en, input d, output reg [7:0] text);
  reg [3:0] count; reg [7:0] key; reg [1:0] place;
  wire [23:0] word = key == 8'h5a ? "YES" : key == 0 ? "NIL" : "NO!";
  always @(posedge clk or negedge rst_n)
    if (!rst_n) begin count <= 0; key <= 0; place <= 0; text <= 0; end
    else if (count != 8) begin if (en) begin count <= count + 1; key <= {key[6:0], d}; end end
    else if (place != 3) begin place <= place + 1; text <= place == 0 ? word[23:16] : place == 1 ? word[15:8] : word[7:0]; end
    else text <= 0;
endmodule`;
