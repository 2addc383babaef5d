// Small designs that the specs write for themselves.
import { writeFileSync } from 'node:fs';
import path from 'node:path';

export function write(folder, name, text) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

/** `open` is 1 one cycle after `key` has been 1 and then 0. `never` is never 1. */
export const LOCK = `module lock(input clk, input rst_n, input en, input key, output open, output never);
  wire d0, q0, d1, q1;
  sky130_fd_sc_hd__mux2_1 m0 (.A0(q0), .A1(key), .S(en), .X(d0));
  sky130_fd_sc_hd__dfrtp_1 f0 (.CLK(clk), .D(d0), .RESET_B(rst_n), .Q(q0));
  sky130_fd_sc_hd__mux2_1 m1 (.A0(q1), .A1(q0), .S(en), .X(d1));
  sky130_fd_sc_hd__dfrtp_1 f1 (.CLK(clk), .D(d1), .RESET_B(rst_n), .Q(q1));
  sky130_fd_sc_hd__nor2b_1 g0 (.A(q0), .B_N(q1), .Y(open));
  sky130_fd_sc_hd__and2_1 g1 (.A(open), .B(q0), .X(never));
endmodule
`;

export const FACTORS = `module factors(input [47:0] a, input [47:0] b, input key, output open);
  buf g (open, key);
endmodule
`;

/** For FACTORS: to factor a prime of 89 bits, which no solver finishes. */
export const ENDLESS_GOAL = "a * b == 96'd618970019642690137449562111";

/** Two stages that load while `en` is high, with buffers on the clock and between them. `hit` sees a 1 and then a 0. */
export const STAGES = `module stages (input clk, input rst_n, input en, input I, output hit);
  sky130_fd_sc_hd__clkbuf_1 clock_buffer (.A(clk), .X(leaf));
  sky130_fd_sc_hd__mux2_1 first_mux (.A0(q0), .A1(I), .S(en), .X(d0));
  sky130_fd_sc_hd__dfrtp_1 first (.CLK(leaf), .RESET_B(rst_n), .D(d0), .Q(q0));
  sky130_fd_sc_hd__buf_1 delay (.A(q0), .X(late));
  sky130_fd_sc_hd__mux2_1 second_mux (.A0(q1), .A1(late), .S(en), .X(d1));
  sky130_fd_sc_hd__dfrtp_1 second (.CLK(leaf), .RESET_B(rst_n), .D(d1), .Q(q1));
  sky130_fd_sc_hd__and2b_1 match (.A_N(q0), .B(q1), .X(hit));
endmodule
`;
