// What every board puts between its clock generator and its pins: the system, its reset, debounced
// buttons and the status lights.
`default_nettype none
`include "kakel_defs.vh"
module kakel_board #(
    parameter        PROFILE  = `PROFILE_MEDIUM,
    parameter [11:0] DAC_BITS = 12'h888,  // red, green, blue
    // What the memories hold at power-up, as for kakel_system.
    parameter INIT_FILE = "", MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire       clk,  // 50 MHz

    // Asynchronous, and active high.
    input  wire       clock_locked,
    input  wire       reset_button,
    input  wire       up, down, left, right,
    input  wire [3:0] actions,  // from bit 0: A, B, Start, Select

    // The system synchronises these itself.
    input  wire       ps2_clock, ps2_data,
    input  wire       uart_rx,
    output wire       uart_tx,

    output wire [DAC_BITS[11:8]-1:0] vga_red,
    output wire [DAC_BITS[7:4]-1:0]  vga_green,
    output wire [DAC_BITS[3:0]-1:0]  vga_blue,
    output wire                      vga_hsync_n, vga_vsync_n, vga_visible,

    // From bit 0: clock locked, frames going out (blinks), CPU trapped, waiting in the loader.
    output wire [3:0] lights
);
    wire       reset_held;
    wire [7:0] buttons;

    kakel_debounce #(.WIDTH(9)) debounce (
        .clk(clk), .contacts({reset_button, actions, right, left, down, up}),
        .held({reset_held, buttons}));

    // These start in reset, so a board needs no reset button.
    (* ASYNC_REG = "TRUE" *) reg unsettled_locked = 1'b0, locked = 1'b0;
    reg rst = 1'b1;

    always @(posedge clk) begin
        unsettled_locked <= clock_locked;
        locked           <= unsettled_locked;
        rst              <= reset_held || !locked;
    end

    // verilator lint_off UNUSEDSIGNAL
    wire [7:0] red, green, blue;  // a narrower DAC takes only the top bits
    // verilator lint_on UNUSEDSIGNAL
    wire       trapped, loading;

    // verilator lint_off PINCONNECTEMPTY
    kakel_system #(
        .PROFILE(PROFILE), .INIT_FILE(INIT_FILE),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) system (
        .clk(clk), .rst(rst), .dac_bits(DAC_BITS),
        .vga_red(red), .vga_green(green), .vga_blue(blue),
        .vga_hsync_n(vga_hsync_n), .vga_vsync_n(vga_vsync_n), .vga_visible(vga_visible),
        .ps2_clock(ps2_clock), .ps2_data(ps2_data),
        .uart_rx(uart_rx), .uart_tx(uart_tx), .buttons({8'd0, buttons}),
        .trapped(trapped), .loading(loading),
        // Only the simulator looks at these.
        .halted(), .exit_status(), .trap_cause(), .trap_pc(), .trap_value(),
        .probe_access(), .probe_address(), .probe_write_mask(), .probe_data(),
        .probe_gpu_irq(), .probe_timer_irq());
    // verilator lint_on PINCONNECTEMPTY

    assign vga_red   = red[7 -: DAC_BITS[11:8]];
    assign vga_green = green[7 -: DAC_BITS[7:4]];
    assign vga_blue  = blue[7 -: DAC_BITS[3:0]];

    // The sync pulse itself is too short to see, so its light blinks once in 64 frames.
    reg       last_vsync_n;
    reg [5:0] frames;

    always @(posedge clk) begin
        last_vsync_n <= vga_vsync_n;
        if (rst)
            frames <= 6'd0;
        else if (last_vsync_n && !vga_vsync_n)
            frames <= frames + 6'd1;
    end

    assign lights = {loading, trapped, frames[5], clock_locked};
endmodule
`default_nettype wire
