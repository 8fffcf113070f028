// Digilent Nexys A7: clock, reset and pins. The pins are placed by constraints/nexys-a7.xdc.
`default_nettype none
`include "kakel_defs.vh"
module kakel_nexys_a7 #(
    parameter PROFILE = `PROFILE_LARGE,
    // What the memories hold at power-up, as for kakel_system.
    parameter INIT_FILE = "", MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire       clk,    // 100 MHz
    input  wire       rst_n,  // CPU RESET
    input  wire       btn_u, btn_d, btn_l, btn_r,
    input  wire       btn_c,  // A
    input  wire [3:0] sw,     // from bit 0: A, B, Start, Select
    input  wire       uart_rx,
    output wire       uart_tx,
    output wire [3:0] vga_r, vga_g, vga_b,
    output wire       vga_hs, vga_vs,
    output wire [2:0] led
);
    wire feedback, unbuffered_clk_50, clk_50, clock_locked;

    // 100 MHz x 10 keeps the oscillator within its 600 to 1,200 MHz.
    MMCME2_BASE #(
        .CLKIN1_PERIOD(10.0), .DIVCLK_DIVIDE(1), .CLKFBOUT_MULT_F(10.0), .CLKOUT0_DIVIDE_F(20.0)
    ) mmcm (
        .CLKIN1(clk), .CLKFBIN(feedback), .CLKFBOUT(feedback), .CLKOUT0(unbuffered_clk_50),
        .LOCKED(clock_locked), .RST(1'b0), .PWRDWN(1'b0));

    BUFG clock_buffer (.I(unbuffered_clk_50), .O(clk_50));

    kakel_board #(
        .PROFILE(PROFILE), .DAC_BITS(12'h444), .INIT_FILE(INIT_FILE),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) board (
        .clk(clk_50), .clock_locked(clock_locked), .reset_button(!rst_n),
        .up(btn_u), .down(btn_d), .left(btn_l), .right(btn_r), .actions(sw | {3'd0, btn_c}),
        .uart_rx(uart_rx), .uart_tx(uart_tx),
        .vga_red(vga_r), .vga_green(vga_g), .vga_blue(vga_b),
        .vga_hsync_n(vga_hs), .vga_vsync_n(vga_vs), .lights(led));
endmodule
`default_nettype wire
