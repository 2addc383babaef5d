// Spoilers: this is how the puzzle in ../vault.v works.
//
// The vault plays Lights Out on a board of 12 by 12. Each bit on `key` says whether to press one button, row by
// row. A press toggles its own light and the four beside it. Exactly one set of presses puts every light out.
// The board is never stored: a light is checked as soon as the button below it has been seen.
module vault (input clk, input rst_n, input enable, input key, output success, output [7:0] message);
  localparam [0:143] LIGHTS = {
    12'b000010010000,
    12'b000100001000,
    12'b011001100110,
    12'b010010010010,
    12'b100001100001,
    12'b101100001101,
    12'b011110011110,
    12'b011110011110,
    12'b011010010110,
    12'b011111111110,
    12'b011100001110,
    12'b100001100001
  };
  // Encrypted with the digest of the right key.
  localparam [0:127] PRIZE = 128'h2682e106b16303de517b72e10bc76100;
  localparam [0:127] WRONG = {"STILL LIT", 56'b0};
  localparam [0:127] IDLE = {"PRESS SOMETHING", 8'b0};

  reg [3:0] row, column, letter;
  reg [23:0] window;
  reg [7:0] digest;
  reg lit, touched;

  // A thirteenth row of no presses lets the last row be checked.
  wire done = row == 13;
  wire press = key && row < 12;
  wire toggled = press ^ window[11] ^ window[23] ^ (window[10] && column != 11) ^ (window[12] && column != 0);
  wire [3:0] above = row - 1;
  wire stays_lit = row != 0 && LIGHTS[12 * above + column] != toggled;
  wire printing = done && letter != 15;

  always @(posedge clk or negedge rst_n)
    if (!rst_n) begin
      {row, column, letter, window, digest, lit, touched} <= 0;
    end else if (enable && !done) begin
      column <= column == 11 ? 0 : column + 1;
      row <= row + (column == 11);
      window <= {window[22:0], press};
      digest <= {digest[6:0], ^(digest & 8'hb8) ^ press};
      lit <= lit || stays_lit;
      touched <= touched || press;
    end else if (printing) begin
      letter <= letter + 1;
      digest <= {digest[6:0], ^(digest & 8'hb8)};
    end

  assign success = done && !lit;
  assign message = !printing ? 8'b0
                 : success ? PRIZE[8 * letter +: 8] ^ digest
                 : touched ? WRONG[8 * letter +: 8]
                 : IDLE[8 * letter +: 8];
endmodule
