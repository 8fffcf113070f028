// The system's 50 MHz clock, from the 100 MHz oscillator of Digilent's Artix-7 boards.
`default_nettype none
module kakel_artix_clock (
    input  wire clk_100,
    output wire clk_50,
    output wire locked
);
    wire feedback, unbuffered_clk_50;

    // 100 MHz x 10 keeps the oscillator within its 600 to 1,200 MHz.
    MMCME2_BASE #(
        .CLKIN1_PERIOD(10.0), .DIVCLK_DIVIDE(1), .CLKFBOUT_MULT_F(10.0), .CLKOUT0_DIVIDE_F(20.0)
    ) mmcm (
        .CLKIN1(clk_100), .CLKFBIN(feedback), .CLKFBOUT(feedback), .CLKOUT0(unbuffered_clk_50),
        .LOCKED(locked), .RST(1'b0), .PWRDWN(1'b0));

    BUFG clock_buffer (.I(unbuffered_clk_50), .O(clk_50));
endmodule
`default_nettype wire
