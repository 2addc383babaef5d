import { findClocking } from '../../src-main/circuit/clocking';
import { loadFile } from '../../src-main/formats/load';

export const designOf = (netlist) => ({ netlist, clocking: findClocking(netlist, {}) });

export const readDesign = async (text) => designOf((await loadFile({ file: 'design.v', text })).netlist);

export const netsNamed = ({ netlist }, ...names) => names.map((name) => netlist.netNames.indexOf(name));

export const cellsNamed = ({ netlist }, ...names) => names.map((name) => netlist.cellNames.indexOf(name));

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
