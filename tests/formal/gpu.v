// The whole of kakel_gpu at its real timing, in four proofs. Each takes as given what those before
// it have proved. The bus may do anything, even break its rules, and every read of a RAM may give
// anything.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
module proof (
    input wire        clk, rst, bus_valid,
    input wire [11:0] dac_bits,
    input wire [19:2] bus_address,
    input wire [3:0]  bus_write_mask,
    input wire [31:0] bus_write_data
);
    localparam STARTS_ANYWHERE = 1;
    `include "proof.vh"

    wire        bus_ready, irq, vga_hsync_n, vga_vsync_n, vga_visible;
    wire [31:0] bus_read_data;
    wire [7:0]  vga_red, vga_green, vga_blue;
    kakel_gpu gpu (.*);

    `INSIDE [`GPU_HOST] \gpu.host_select ;
    `INSIDE [3:0]       \gpu.host_write_mask ;
    `INSIDE             \gpu.copper_map_valid ;

`ifndef PROVE_sync
    `include "given.vh"
`endif
    `include "gpu/sync.vh"

`ifdef PROVE_window
    `include "asserted.vh"
    `include "gpu/window.vh"
`elsif PROVE_span
    `include "asserted.vh"
    `include "gpu/span.vh"
`elsif PROVE_rams
    `include "gpu/window.vh"
    `include "gpu/span.vh"
    `include "asserted.vh"

    // watched_ram.v has the promise, once for each RAM.
    `COVER(the_palette_is_written, gpu.host_select[`GPU_HOST_PALETTE_WRITE])
    `COVER(the_ring_is_read_as_it_fills, gpu.mixer.colour_valid && gpu.scanout.read_valid)
`endif
endmodule
