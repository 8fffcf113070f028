// ULX3S with the ECP5-85F: clocks, reset, DVI and pins. The pins are placed by constraints/ulx3s.lpf.
`default_nettype none
`include "kakel_defs.vh"
module kakel_ulx3s #(
    parameter PROFILE = `PROFILE_MEDIUM,
    // What the memories hold at power-up, as for kakel_system.
    parameter INIT_FILE = "", MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire       clk,             // 25 MHz
    input  wire       rst_n,           // PWR
    input  wire       btn_u, btn_d, btn_l, btn_r,
    input  wire       btn_f1, btn_f2,  // A, B
    input  wire [3:0] sw,              // from bit 0: A, B, Start, Select
    input  wire       ps2_clk, ps2_data,
    output wire       ps2_clk_pu, ps2_data_pu,
    input  wire       uart_rx,
    output wire       uart_tx,
    output wire [3:0] gpdi_dp,         // from bit 0: blue, green, red, clock
    output wire [3:0] led,
    output wire       wifi_gpio0,
    // verilator lint_off UNUSEDSIGNAL
    input  wire       wifi_en          // a port only so that it is pulled up
    // verilator lint_on UNUSEDSIGNAL
);
    wire clk_125, clk_50, clock_locked;

    // The oscillator runs at 25 MHz x 5 x 4, within its 400 to 800. The attributes set the loop
    // filter as Project Trellis's ecppll does.
    (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
    EHXPLLL #(
        .CLKI_DIV(1), .CLKFB_DIV(5), .FEEDBK_PATH("CLKOP"),
        .CLKOP_ENABLE("ENABLED"), .CLKOP_DIV(4), .CLKOP_CPHASE(3),
        .CLKOS_ENABLE("ENABLED"), .CLKOS_DIV(10), .CLKOS_CPHASE(9)
    ) pll (
        .CLKI(clk), .CLKFB(clk_125), .CLKOP(clk_125), .CLKOS(clk_50), .LOCK(clock_locked),
        .RST(1'b0), .STDBY(1'b0), .PLLWAKESYNC(1'b0), .ENCLKOP(1'b0),
        .PHASESEL0(1'b0), .PHASESEL1(1'b0), .PHASEDIR(1'b1), .PHASESTEP(1'b1), .PHASELOADREG(1'b1));

    wire [7:0] red, green, blue;
    wire       hsync_n, vsync_n, visible;

    kakel_board #(
        .PROFILE(PROFILE), .DAC_BITS(12'h888), .INIT_FILE(INIT_FILE),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) board (
        .clk(clk_50), .clock_locked(clock_locked), .reset_button(!rst_n),
        .up(btn_u), .down(btn_d), .left(btn_l), .right(btn_r),
        .actions(sw | {2'd0, btn_f2, btn_f1}),
        .ps2_clock(ps2_clk), .ps2_data(ps2_data), .uart_rx(uart_rx), .uart_tx(uart_tx),
        .vga_red(red), .vga_green(green), .vga_blue(blue),
        .vga_hsync_n(hsync_n), .vga_vsync_n(vsync_n), .vga_visible(visible), .lights(led));

    wire [3:0] first_bits, second_bits;

    kakel_dvi dvi (
        .clk_50(clk_50), .clk_125(clk_125), .clock_locked(clock_locked),
        .vga_red(red), .vga_green(green), .vga_blue(blue),
        .vga_hsync_n(hsync_n), .vga_vsync_n(vsync_n), .vga_visible(visible),
        .first_bits(first_bits), .second_bits(second_bits));

    genvar lane;
    generate
        for (lane = 0; lane < 4; lane = lane + 1) begin : lanes
            ODDRX1F output_register (
                .SCLK(clk_125), .RST(1'b0), .D0(first_bits[lane]), .D1(second_bits[lane]),
                .Q(gpdi_dp[lane]));
        end
    endgenerate

    assign {ps2_clk_pu, ps2_data_pu} = 2'b11;  // through resistors, these pull the PS/2 lines up
    assign wifi_gpio0 = 1'b1;                  // or the ESP32 would restart the board
endmodule
`default_nettype wire
