// The whole computer: CPU, RAM, ROM, registers and GPU, as docs/reference/system.md describes it.
`default_nettype none
`include "kakel_defs.vh"
module kakel_system #(
    parameter PROFILE = `PROFILE_LARGE,
    // Contents for $readmemh, with a line for every word. INIT_FILE is RAM's.
    parameter INIT_FILE = "", MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire        clk,
    input  wire        rst,  // synchronous

    input  wire [11:0] dac_bits,
    output wire [7:0]  vga_red, vga_green, vga_blue,
    output wire        vga_hsync_n, vga_vsync_n, vga_visible,

    input  wire        uart_rx,
    output wire        uart_tx,
    input  wire        ps2_clock, ps2_data,
    input  wire [15:0] buttons,  // synchronous to clk

    output wire        loading,  // the boot ROM is in charge
    output wire        halted,   // by an exit or a trap
    output wire        trapped,
    output wire [7:0]  exit_status,
    output wire [31:0] trap_cause, trap_pc, trap_value,

    // For lockstep; left open on a board. They describe the clock before.
    output reg         probe_access,   // an access to the GPU or the registers was done
    output reg  [31:0] probe_address,  // of its word, in bytes
    output reg  [3:0]  probe_write_mask,
    output reg  [31:0] probe_data,     // the word written or read
    output reg         probe_gpu_irq, probe_timer_irq
);
    function integer by_profile(input integer if_small, if_medium, if_large);
        by_profile = PROFILE == `PROFILE_SMALL  ? if_small :
                     PROFILE == `PROFILE_MEDIUM ? if_medium : if_large;
    endfunction

    // ISE has no $clog2 in a localparam.
    function integer log2(input integer power_of_two);
        for (log2 = 0; (1 << log2) < power_of_two; log2 = log2 + 1) begin
        end
    endfunction

    localparam RAM_BITS = log2(by_profile(
        `PROFILE_SMALL_RAM_BYTES, `PROFILE_MEDIUM_RAM_BYTES, `PROFILE_LARGE_RAM_BYTES));
    localparam MAP_BYTES = by_profile(
        `PROFILE_SMALL_MAP_BYTES, `PROFILE_MEDIUM_MAP_BYTES, `PROFILE_LARGE_MAP_BYTES);
    localparam TILE_BYTES = by_profile(
        `PROFILE_SMALL_TILE_BYTES, `PROFILE_MEDIUM_TILE_BYTES, `PROFILE_LARGE_TILE_BYTES);
    localparam SPRITE_BYTES = by_profile(
        `PROFILE_SMALL_SPRITE_BYTES, `PROFILE_MEDIUM_SPRITE_BYTES, `PROFILE_LARGE_SPRITE_BYTES);

    wire                fetch;
    wire [RAM_BITS-1:2] fetch_address;
    wire [31:0]         fetch_data, rom_data;
    wire                ram_valid, io_valid, gpu_valid, gpu_ready;
    wire [31:0]         bus_address;
    wire [3:0]          bus_write_mask;
    wire [31:0]         bus_write_data, ram_read_data, io_read_data, gpu_read_data;
    wire                gpu_irq, timer_irq, exited, restart;
    wire                reset = rst || restart;

    assign halted = exited || trapped;

    kakel_cpu #(.RAM_BITS(RAM_BITS)) cpu (
        .clk(clk), .rst(reset),
        .fetch(fetch), .fetch_address(fetch_address), .fetch_data(fetch_data),
        .loading(loading), .rom_data(rom_data),
        .ram_valid(ram_valid), .io_valid(io_valid), .gpu_valid(gpu_valid), .gpu_ready(gpu_ready),
        .bus_address(bus_address), .bus_write_mask(bus_write_mask), .bus_write_data(bus_write_data),
        .ram_read_data(ram_read_data), .io_read_data(io_read_data), .gpu_read_data(gpu_read_data),
        .gpu_irq(gpu_irq), .timer_irq(timer_irq), .exited(exited),
        .trapped(trapped), .mcause(trap_cause), .mepc(trap_pc), .mtval(trap_value));

    // Until the first clock of reset is over, ram_valid can be anything, and RAM holds the program.
    kakel_ram #(.ADDRESS_BITS(RAM_BITS - 2), .INIT_FILE(INIT_FILE)) ram (
        .clk(clk),
        .a_enable(ram_valid && !reset), .a_address(bus_address[RAM_BITS-1:2]),
        .a_write_mask(bus_write_mask), .a_write_data(bus_write_data), .a_read_data(ram_read_data),
        .b_enable(fetch), .b_address(fetch_address), .b_read_data(fetch_data));

    // One port is enough: the CPU never fetches in the clock of an access, and does so after it.
    kakel_rom rom (
        .clk(clk), .enable(loading),
        .address(ram_valid ? bus_address[10:2] : fetch_address[10:2]), .data(rom_data));

    kakel_io #(.PROFILE(PROFILE)) io (
        .clk(clk), .rst_pin(rst), .rst(reset), .restart(restart), .loading(loading),
        .valid(io_valid), .offset({bus_address[5:2], 2'b00}), .write(bus_write_mask != 4'd0),
        .write_data(bus_write_data), .read_data(io_read_data),
        .uart_rx(uart_rx), .uart_tx(uart_tx),
        .ps2_clock(ps2_clock), .ps2_data(ps2_data), .buttons(buttons),
        .timer_irq(timer_irq), .exited(exited), .exit_status(exit_status));

    kakel_gpu #(
        .MAP_BYTES(MAP_BYTES), .TILE_BYTES(TILE_BYTES), .SPRITE_BYTES(SPRITE_BYTES),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .SPRITE_FILE(SPRITE_FILE),
        .PALETTE_FILE(PALETTE_FILE)
    ) gpu (
        .clk(clk), .rst(reset), .dac_bits(dac_bits),
        .bus_valid(gpu_valid), .bus_address(bus_address[19:2]), .bus_write_mask(bus_write_mask),
        .bus_write_data(bus_write_data), .bus_ready(gpu_ready), .bus_read_data(gpu_read_data),
        .irq(gpu_irq),
        .vga_red(vga_red), .vga_green(vga_green), .vga_blue(vga_blue),
        .vga_hsync_n(vga_hsync_n), .vga_vsync_n(vga_vsync_n), .vga_visible(vga_visible));

    reg io_ready;

    always @(posedge clk) begin
        probe_access <= 1'b0;
        if (io_ready || gpu_ready) begin
            probe_access     <= !reset;
            probe_address    <= bus_address & ~32'd3;
            probe_write_mask <= bus_write_mask;
            probe_data       <= bus_write_mask != 4'd0 ? bus_write_data :
                                io_ready               ? io_read_data : gpu_read_data;
        end
        io_ready        <= io_valid;
        probe_gpu_irq   <= gpu_irq;
        probe_timer_irq <= timer_irq;
        if (reset) begin
            io_ready        <= 1'b0;
            probe_gpu_irq   <= 1'b0;
            probe_timer_irq <= 1'b0;
        end
    end
endmodule
`default_nettype wire
