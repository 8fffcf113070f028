// The top that Verilator compiles: kakel_system if WITH_CPU is defined, else kakel_gpu.
// Inputs are held in registers with a clock of their own, `apply`. Verilator would otherwise
// evaluate all the logic that hangs on an input at both edges of every clock.
`default_nettype none
`include "kakel_defs.vh"
module harness #(
`ifdef WITH_CPU
    parameter PROFILE = `PROFILE_SMALL
`else
    parameter PROFILE = `PROFILE_SMALL,
    parameter MAP_BYTES = by_profile(
        `PROFILE_SMALL_MAP_BYTES, `PROFILE_MEDIUM_MAP_BYTES, `PROFILE_LARGE_MAP_BYTES),
    parameter TILE_BYTES = by_profile(
        `PROFILE_SMALL_TILE_BYTES, `PROFILE_MEDIUM_TILE_BYTES, `PROFILE_LARGE_TILE_BYTES),
    parameter SPRITE_BYTES = by_profile(
        `PROFILE_SMALL_SPRITE_BYTES, `PROFILE_MEDIUM_SPRITE_BYTES, `PROFILE_LARGE_SPRITE_BYTES),
    parameter LAYERS = `GPU_LAYER_COUNT, SPRITES = `GPU_SPRITE_COUNT,
    parameter HAS_COPPER = 1, HAS_PERSPECTIVE = 1, HAS_WARP = 1, HAS_SPRITE_KINDS = 1,
    parameter HAS_BLENDING = 1, HAS_WINDOWS = 1, HAS_COLLISIONS = 1, HAS_BLITTER = 1
`endif
) (
    input  wire        clk,
    input  wire        apply,
    input  wire        next_rst,
    input  wire [11:0] next_dac_bits,
    output wire [7:0]  vga_red, vga_green, vga_blue,
    output wire        vga_hsync_n, vga_vsync_n, vga_visible,
    output wire        irq, access_done,

`ifdef WITH_CPU
    input  wire        next_uart_rx, next_ps2_clock, next_ps2_data,
    input  wire [15:0] next_buttons,
    output wire [31:0] probe_address, probe_data,
    output wire [3:0]  probe_write_mask,
    output wire        timer_irq, uart_tx, halted, trapped, loading,
    output wire [7:0]  exit_status,
    output wire [31:0] trap_cause, trap_pc, trap_value
`else
    input  wire        next_bus_valid,
    input  wire [19:2] next_bus_address,
    input  wire [3:0]  next_bus_write_mask,
    input  wire [31:0] next_bus_write_data,
    output wire [31:0] bus_read_data
`endif
);
    reg        rst;
    reg [11:0] dac_bits;

    always @(posedge apply) begin
        rst      <= next_rst;
        dac_bits <= next_dac_bits;
    end

`ifdef WITH_CPU
    reg        uart_rx, ps2_clock, ps2_data;
    reg [15:0] buttons;

    always @(posedge apply) begin
        uart_rx   <= next_uart_rx;
        ps2_clock <= next_ps2_clock;
        ps2_data  <= next_ps2_data;
        buttons   <= next_buttons;
    end

    kakel_system #(.PROFILE(PROFILE)) system (
        .clk(clk), .rst(rst), .dac_bits(dac_bits),
        .vga_red(vga_red), .vga_green(vga_green), .vga_blue(vga_blue),
        .vga_hsync_n(vga_hsync_n), .vga_vsync_n(vga_vsync_n), .vga_visible(vga_visible),
        .uart_rx(uart_rx), .uart_tx(uart_tx), .buttons(buttons),
        .ps2_clock(ps2_clock), .ps2_data(ps2_data), .loading(loading),
        .halted(halted), .trapped(trapped), .exit_status(exit_status),
        .trap_cause(trap_cause), .trap_pc(trap_pc), .trap_value(trap_value),
        .probe_access(access_done), .probe_address(probe_address),
        .probe_write_mask(probe_write_mask), .probe_data(probe_data),
        .probe_gpu_irq(irq), .probe_timer_irq(timer_irq));
`else
    function integer by_profile(input integer if_small, if_medium, if_large);
        by_profile = PROFILE == `PROFILE_SMALL  ? if_small :
                     PROFILE == `PROFILE_MEDIUM ? if_medium : if_large;
    endfunction

    reg        bus_valid;
    reg [19:2] bus_address;
    reg [3:0]  bus_write_mask;
    reg [31:0] bus_write_data;

    always @(posedge apply) begin
        bus_valid      <= next_bus_valid;
        bus_address    <= next_bus_address;
        bus_write_mask <= next_bus_write_mask;
        bus_write_data <= next_bus_write_data;
    end

    kakel_gpu #(
        .MAP_BYTES(MAP_BYTES), .TILE_BYTES(TILE_BYTES), .SPRITE_BYTES(SPRITE_BYTES),
        .LAYERS(LAYERS), .SPRITES(SPRITES), .HAS_COPPER(HAS_COPPER != 0),
        .HAS_PERSPECTIVE(HAS_PERSPECTIVE != 0), .HAS_WARP(HAS_WARP != 0),
        .HAS_SPRITE_KINDS(HAS_SPRITE_KINDS != 0), .HAS_BLENDING(HAS_BLENDING != 0),
        .HAS_WINDOWS(HAS_WINDOWS != 0), .HAS_COLLISIONS(HAS_COLLISIONS != 0),
        .HAS_BLITTER(HAS_BLITTER != 0)
    ) gpu (
        .clk(clk), .rst(rst), .dac_bits(dac_bits),
        .bus_valid(bus_valid), .bus_address(bus_address), .bus_write_mask(bus_write_mask),
        .bus_write_data(bus_write_data), .bus_ready(access_done), .bus_read_data(bus_read_data),
        .irq(irq),
        .vga_red(vga_red), .vga_green(vga_green), .vga_blue(vga_blue),
        .vga_hsync_n(vga_hsync_n), .vga_vsync_n(vga_vsync_n), .vga_visible(vga_visible));
`endif
endmodule
`default_nettype wire
