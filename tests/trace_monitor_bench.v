// A small master, a GPU and the monitor. The master fills the queue, reads, writes bytes beside
// unknown ones, and is reset in mid-access. It prints each pixel of the first ROWS rows after that.
`include "kakel_defs.vh"
`default_nettype none
module trace_monitor_bench;
    parameter LAYERS = 2, ROWS = 3;

    reg         clk = 1'b0, rst = 1'b0, valid = 1'b0;
    reg  [19:0] address;
    reg  [3:0]  mask;
    reg  [31:0] data;
    wire        ready, visible;
    wire [31:0] read_data;
    wire [23:0] colour;

    always #10 clk = !clk;

    `define PARAMETERS .MAP_BYTES(16), .TILE_BYTES(16), .LAYERS(LAYERS), .SPRITES(0), \
        .HAS_PERSPECTIVE(0), .HAS_BLITTER(0), .HAS_COPPER(0), .TILE_FILE("tile.mem")
    `define PORTS .clk(clk), .rst(rst), .dac_bits(12'h888), .bus_valid(valid), \
        .bus_address(address[19:2]), .bus_write_mask(mask), .bus_write_data(data), \
        .bus_ready(ready), .bus_read_data(read_data)

    kakel_gpu #(`PARAMETERS) gpu (
        `PORTS, .irq(), .vga_red(colour[23:16]), .vga_green(colour[15:8]), .vga_blue(colour[7:0]),
        .vga_hsync_n(), .vga_vsync_n(), .vga_visible(visible));
    kakel_trace_monitor #(`PARAMETERS, .FILE("bench.trace")) monitor (`PORTS);

    task access(input [19:0] to, input [3:0] bytes, input [31:0] word);
        begin
            {valid, address, mask, data} <= {1'b1, to, bytes, word};
            @(posedge clk);
            while (!ready) @(posedge clk);
            {valid, address, mask, data} <= {1'b0, 56'bx};
        end
    endtask

    task reset(input integer clocks);
        begin
            rst <= 1'b1;
            repeat (clocks) @(posedge clk);
            {rst, valid} <= 2'b00;
        end
    endtask

    integer i;
    initial begin
        repeat (3) @(posedge clk);
        reset(4);
        for (i = 0; i < 4; i = i + 1)
            access(`GPU_PALETTE + 4 * i, 4'hf, 32'h00204080 + i * 32'h00401008);
        access(`GPU_SPRITE_MEMORY, 4'h0, 32'bx);  // which nothing has written
        {valid, address, mask} <= {1'b1, 20'h01000, 4'h0};
        repeat (2) @(posedge clk);
        reset(1);

        // TILE as an opaque bitmap, 16x4 at 2 bits a pixel, that repeats.
        access(`GPU_LAYERS + `GPU_LAYER_CONTROL, 4'hf, 32'h1a35);
        access(`GPU_LAYERS + `GPU_LAYER_SIZE, 4'hf, 32'h3000f);
        access(`GPU_LAYERS + `GPU_LAYER_STRIDE, 4'hf, 32'd16);
        access(`GPU_DISPLAY, 4'hf, 32'd1);
        access(`GPU_PALETTE + 4, 4'h2, 32'hxxxxffxx);
        access(`GPU_PALETTE + 4, 4'h0, 32'bx);
        @(posedge visible);
        for (i = 0; i < 400; i = i + 1) begin
            access(`GPU_LAYERS + `GPU_LAYER_U, 4'hf, i << 16);
            if (i % 50 == 49)
                access(i % 100 == 49 ? `GPU_STATUS : `GPU_TILE_MEMORY + 4, 4'h0, 32'bx);
        end
    end

    integer shown = 0;
    always @(posedge clk)
        if (visible === 1'b1) begin
            if (shown % 2 == 0)
                $display("%h", colour);
            shown = shown + 1;
            if (shown == 2 * `GPU_WIDTH * ROWS)
                $finish;
        end
endmodule
`default_nettype wire
