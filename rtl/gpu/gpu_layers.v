// The four layers: two pairs, each with one sampler that takes its two layers in turn. From
// GPU_MIXER_CLOCK of the span, pixel_0 carries layers 0 and 1 by turns and pixel_1 layers 2 and 3.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_layers (
    input  wire              clk, rst,

    input  wire              register_write,
    input  wire [7:0]        register_address,  // bytes from GPU_LAYERS
    input  wire [31:0]       register_data,

    input  wire              row_start,  // the first clock of a span that shows a row
    input  wire [8:0]        layer_row,
    input  wire [10:0]       line_clock,
    input  wire              low_res, drawing,

    output wire              map_valid_0, map_valid_1,
    output wire [15:0]       map_address_0, map_address_1,
    input  wire [31:0]       map_word_0, map_word_1,
    output wire              tile_valid_0, tile_valid_1,
    output wire [15:0]       tile_address_0, tile_address_1,
    input  wire [31:0]       tile_word_0, tile_word_1,

    output wire [`GPU_PIXEL] pixel_0, pixel_1
);
    reg [3:0] enabled, affine;  // copies of those two bits, which are needed for all layers at once

    always @(posedge clk)
        if (register_write)
            if (register_address[5:0] == `GPU_LAYER_CONTROL) begin
                enabled[register_address[7:6]] <= register_data[`GPU_LAYER_CONTROL_ENABLE];
                affine[register_address[7:6]]  <= register_data[`GPU_LAYER_CONTROL_AFFINE];
            end

    // A pair is active from the start of a row until its sampler is empty, unless both its layers
    // are off. Reset makes it active for as long, with nothing going in, to empty the sampler.
    reg [1:0] active;
    reg       stepping;  // a clock ahead of the coordinates' entering the samplers

    always @(posedge clk) begin
        if (active != 2'd0) begin
            if (line_clock == `GPU_SAMPLER_CLOCK - 2)
                stepping <= drawing;
            if (line_clock == `GPU_SAMPLER_CLOCK - 2 + (low_res ? `GPU_WIDTH : 2 * `GPU_WIDTH))
                stepping <= 1'b0;
            if (line_clock == `GPU_MIXER_CLOCK + (low_res ? `GPU_WIDTH : 2 * `GPU_WIDTH))
                active <= 2'd0;
        end
        if (row_start)
            active <= {|enabled[3:2], |enabled[1:0]};
        if (rst) begin
            stepping <= 1'b0;
            active   <= 2'b11;
        end
    end

    wire [3:0]  origin_load;
    wire [31:0] origin;

    gpu_row_origin row_origin (
        .clk(clk), .rst(rst),
        .register_write(register_write), .register_address(register_address),
        .register_data(register_data),
        .row_start(row_start), .layer_row(layer_row), .affine(affine),
        .origin_load(origin_load), .origin(origin)
    );

    gpu_layer_pair #(.PAIR(1'b0)) pair_0 (
        .clk(clk),
        .register_write(register_write), .register_address(register_address[7:2]),
        .register_data(register_data),
        .active(active[0]), .stepping(stepping), .slot(!line_clock[0]),
        .enabled(enabled[1:0]), .affine(affine[1:0]),
        .origin_load(origin_load[1:0]), .origin(origin),
        .map_valid(map_valid_0), .map_address(map_address_0), .map_word(map_word_0),
        .tile_valid(tile_valid_0), .tile_address(tile_address_0), .tile_word(tile_word_0),
        .pixel(pixel_0)
    );

    gpu_layer_pair #(.PAIR(1'b1)) pair_1 (
        .clk(clk),
        .register_write(register_write), .register_address(register_address[7:2]),
        .register_data(register_data),
        .active(active[1]), .stepping(stepping), .slot(!line_clock[0]),
        .enabled(enabled[3:2]), .affine(affine[3:2]),
        .origin_load(origin_load[3:2]), .origin(origin),
        .map_valid(map_valid_1), .map_address(map_address_1), .map_word(map_word_1),
        .tile_valid(tile_valid_1), .tile_address(tile_address_1), .tile_word(tile_word_1),
        .pixel(pixel_1)
    );
endmodule
`default_nettype wire
