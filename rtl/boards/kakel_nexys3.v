// Digilent Nexys 3: clock, reset and pins. The pins are placed by constraints/nexys3.ucf.
`default_nettype none
`include "kakel_defs.vh"
module kakel_nexys3 #(
    parameter PROFILE = `PROFILE_SMALL,
    // What the memories hold at power-up, as for kakel_system.
    parameter INIT_FILE = "", MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire       clk,  // 100 MHz
    input  wire       rst,  // the centre button
    input  wire       btn_u, btn_d, btn_l, btn_r,
    input  wire [3:0] sw,   // from bit 0: A, B, Start, Select
    input  wire       ps2_clk, ps2_data,
    input  wire       uart_rx,
    output wire       uart_tx,
    output wire [2:0] vga_r, vga_g,
    output wire [1:0] vga_b,
    output wire       vga_hs, vga_vs,
    output wire [3:0] led,
    output wire       ram_ce_n, flash_ce_n, mem_oe_n, mem_we_n, spi_cs_n
);
    wire unbuffered_feedback, feedback, unbuffered_clk_50, clk_50, clock_locked;

    DCM_SP #(.CLKIN_PERIOD(10.0), .CLKDV_DIVIDE(2.0), .CLK_FEEDBACK("1X")) dcm (
        .CLKIN(clk), .CLKFB(feedback), .CLK0(unbuffered_feedback), .CLKDV(unbuffered_clk_50),
        .LOCKED(clock_locked),
        .RST(1'b0), .PSEN(1'b0), .PSCLK(1'b0), .PSINCDEC(1'b0), .DSSEN(1'b0));

    BUFG feedback_buffer (.I(unbuffered_feedback), .O(feedback));
    BUFG clock_buffer (.I(unbuffered_clk_50), .O(clk_50));

    // verilator lint_off PINCONNECTEMPTY
    kakel_board #(
        .PROFILE(PROFILE), .DAC_BITS(12'h332), .INIT_FILE(INIT_FILE),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) board (
        .clk(clk_50), .clock_locked(clock_locked), .reset_button(rst),
        .up(btn_u), .down(btn_d), .left(btn_l), .right(btn_r), .actions(sw),
        .ps2_clock(ps2_clk), .ps2_data(ps2_data), .uart_rx(uart_rx), .uart_tx(uart_tx),
        .vga_red(vga_r), .vga_green(vga_g), .vga_blue(vga_b),
        .vga_hsync_n(vga_hs), .vga_vsync_n(vga_vs), .vga_visible(), .lights(led));
    // verilator lint_on PINCONNECTEMPTY

    // The board's own memory chips stay deselected.
    assign {ram_ce_n, flash_ce_n, mem_oe_n, mem_we_n, spi_cs_n} = 5'b11111;
endmodule
`default_nettype wire
