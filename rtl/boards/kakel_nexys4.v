// Digilent Nexys 4: clock, reset and pins. The pins are placed by constraints/nexys4.xdc.
// The Nexys 4 DDR has other pins, those of the Nexys A7.
`default_nettype none
`include "kakel_defs.vh"
module kakel_nexys4 #(
    parameter PROFILE = `PROFILE_LARGE,
    // What the memories hold at power-up, as for kakel_system.
    parameter INIT_FILE = "", MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire       clk,    // 100 MHz
    input  wire       rst_n,  // CPU RESET
    input  wire       btn_u, btn_d, btn_l, btn_r,
    input  wire       btn_c,  // A
    input  wire [3:0] sw,     // from bit 0: A, B, Start, Select
    input  wire       ps2_clk, ps2_data,
    input  wire       uart_rx,
    output wire       uart_tx,
    output wire [3:0] vga_r, vga_g, vga_b,
    output wire       vga_hs, vga_vs,
    output wire [3:0] led,
    output wire       ram_ce_n
);
    wire clk_50, clock_locked;

    kakel_artix_clock clock (.clk_100(clk), .clk_50(clk_50), .locked(clock_locked));

    // verilator lint_off PINCONNECTEMPTY
    kakel_board #(
        .PROFILE(PROFILE), .DAC_BITS(12'h444), .INIT_FILE(INIT_FILE),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) board (
        .clk(clk_50), .clock_locked(clock_locked), .reset_button(!rst_n),
        .up(btn_u), .down(btn_d), .left(btn_l), .right(btn_r), .actions(sw | {3'd0, btn_c}),
        .ps2_clock(ps2_clk), .ps2_data(ps2_data), .uart_rx(uart_rx), .uart_tx(uart_tx),
        .vga_red(vga_r), .vga_green(vga_g), .vga_blue(vga_b),
        .vga_hsync_n(vga_hs), .vga_vsync_n(vga_vs), .vga_visible(), .lights(led));
    // verilator lint_on PINCONNECTEMPTY

    assign ram_ce_n = 1'b1;  // the board's own RAM stays deselected
endmodule
`default_nettype wire
