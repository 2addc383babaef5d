// Two flops remember the last two cycles. Knock twice, then wait, and the door opens.
module toy (input clk, input rst_n, input knock, output open);
  wire last, before_last, twice;

  sky130_fd_sc_hd__dfrtp_1 last_ff (.CLK(clk), .RESET_B(rst_n), .D(knock), .Q(last));
  sky130_fd_sc_hd__dfrtp_1 before_last_ff (.CLK(clk), .RESET_B(rst_n), .D(last), .Q(before_last));
  sky130_fd_sc_hd__and2_1 both (.A(last), .B(before_last), .X(twice));
  sky130_fd_sc_hd__and2b_1 quiet (.A_N(knock), .B(twice), .X(open));
endmodule
