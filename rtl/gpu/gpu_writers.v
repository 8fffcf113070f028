// The three that change the GPU between rows (the bus's queue, the copper and the blitter), and the
// host port that they share.
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_writers #(
    parameter MAP_SIZE = 13, TILE_SIZE = 14, SPRITE_SIZE = 12,  // log2 of bytes
    parameter HAS_COPPER = 1, HAS_BLITTER = 1
) (
    input  wire             clk, rst,

    input  wire             bus_valid,
    input  wire [19:2]      bus_address,
    input  wire [3:0]       bus_write_mask,
    input  wire [31:0]      bus_write_data,
    output wire             bus_ready,

    input  wire [10:0]      line_clock,
    input  wire [8:0]       row,
    input  wire             clearing, closing, drawing, span_ending, before_cutoff,

    input  wire             copper_enable,
    input  wire [15:0]      copper_list,
    output wire             copper_map_valid,
    output wire [15:0]      copper_map_address,
    input  wire [31:0]      copper_map_word,

    output wire             blit_running, blit_finished,
    output wire [5:0]       blit_free,

    output wire [`GPU_HOST] host_select,
    output wire [19:0]      host_address,
    output wire [3:0]       host_write_mask,
    output wire [31:0]      host_write_data,
    input  wire [31:0]      host_read_data
);
    wire        copper_valid, copper_passed, copper_beat;
    wire [13:2] copper_address;

    wire        blit_taken, blit_valid;
    wire [19:2] blit_address;
    wire [3:0]  blit_write_mask;
    wire [31:0] blit_write_data;
    wire [7:0]  blit_keep;

    /* verilator lint_off UNUSED */  // what a part that is left out would have read
    generate
        if (HAS_COPPER) begin : with_copper
            gpu_copper copper (
                .clk(clk), .rst(rst), .enable(copper_enable), .list(copper_list),
                .span_ending(span_ending), .line_clock(line_clock[2:0]), .row(row),
                .map_valid(copper_map_valid), .map_address(copper_map_address),
                .map_word(copper_map_word[31:2]),
                .write_valid(copper_valid), .write_address(copper_address),
                .passed(copper_passed), .passed_earlier(copper_beat)
            );
        end else begin : no_copper
            wire unused = &{copper_enable, copper_list, span_ending, row};
            assign {copper_map_valid, copper_map_address} = 0;
            assign {copper_valid, copper_address, copper_passed, copper_beat} = 0;
        end

        if (HAS_BLITTER) begin : with_blitter
            gpu_blitter blitter (
                .clk(clk), .rst(rst),
                .register_write(host_select[`GPU_HOST_BLITTER]),
                .register_address(host_address[5:2]), .register_data(host_write_data),
                .line_clock(line_clock), .closing(closing), .drawing(drawing),
                .span_ending(span_ending), .copper_passed(copper_passed),
                .running(blit_running), .taken(blit_taken), .finished(blit_finished),
                .blit_valid(blit_valid), .blit_address(blit_address),
                .blit_write_mask(blit_write_mask), .blit_write_data(blit_write_data),
                .blit_keep(blit_keep), .host_read_data(host_read_data)
            );
        end else begin : no_blitter
            wire unused = &{line_clock, copper_passed};
            assign {blit_running, blit_taken, blit_finished} = 0;
            assign {blit_valid, blit_address, blit_write_mask, blit_write_data, blit_keep} = 0;
        end
    endgenerate
    /* verilator lint_on UNUSED */

    wire        queued_valid;
    wire [19:2] queued_address;
    wire [3:0]  queued_write_mask;
    wire [31:0] queued_write_data;

    gpu_queue #(.HAS_BLITTER(HAS_BLITTER)) queue (
        .clk(clk), .rst(rst),
        .bus_valid(bus_valid), .bus_address(bus_address), .bus_write_mask(bus_write_mask),
        .bus_write_data(bus_write_data), .bus_ready(bus_ready),
        .line_clock(line_clock[1:0]), .clearing(clearing), .closing(closing), .drawing(drawing),
        .before_cutoff(before_cutoff), .copper_beat(copper_beat),
        .blit_taken(blit_taken), .blit_free(blit_free),
        .queued_valid(queued_valid), .queued_address(queued_address),
        .queued_write_mask(queued_write_mask), .queued_write_data(queued_write_data)
    );

    gpu_host #(.MAP_SIZE(MAP_SIZE), .TILE_SIZE(TILE_SIZE), .SPRITE_SIZE(SPRITE_SIZE)) host (
        .clk(clk), .rst(rst), .clearing(clearing), .line_clock(line_clock[6:0]),
        .queued_valid(queued_valid), .queued_address(queued_address),
        .queued_write_mask(queued_write_mask), .queued_write_data(queued_write_data),
        .copper_valid(copper_valid), .copper_address(copper_address),
        .copper_write_data(copper_map_word),
        .blit_valid(blit_valid), .blit_address(blit_address), .blit_write_mask(blit_write_mask),
        .blit_write_data(blit_write_data), .blit_keep(blit_keep),
        .host_select(host_select), .host_address(host_address), .host_write_mask(host_write_mask),
        .host_write_data(host_write_data), .host_read_data(host_read_data)
    );
endmodule
`default_nettype wire
