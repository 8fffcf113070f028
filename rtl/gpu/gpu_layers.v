// The four layers: two pairs, each with one sampler that takes its two layers in turn. From
// GPU_MIXER_CLOCK of the span, pixel_0 carries layers 0 and 1 by turns and pixel_1 layers 2 and 3.
// Perspective feeds the first pair and warp the second.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_layers #(
    parameter LAYERS = 4
) (
    input  wire              clk, rst,

    input  wire              layer_write, picture_write,
    input  wire [7:0]        register_address,  // bytes
    input  wire [31:0]       register_data,

    input  wire              perspective,
    input  wire [31:0]       perspective_du_dx, perspective_dv_dx, perspective_dw_dx,
    input  wire              warp,
    input  wire [1:0]        warp_negate_u, warp_negate_v,

    input  wire              row_start,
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
        if (layer_write)
            if (register_address[5:0] == `GPU_LAYER_CONTROL) begin
                enabled[register_address[7:6]] <= register_data[`GPU_LAYER_CONTROL_ENABLE];
                affine[register_address[7:6]]  <= register_data[`GPU_LAYER_CONTROL_AFFINE];
            end

    // A pair is active from the start of a row until its sampler is empty, unless both its layers
    // are off. Reset makes it active for as long, with nothing going in, to empty the sampler.
    reg [1:0] active;
    reg       projecting, warping;
    reg       stepping;        // a clock before the coordinates enter the samplers
    reg       stepping_first;  // the same for layer 2, which is early if it is a warp table

    always @(posedge clk) begin
        // Each of these clocks is among the first 32 of a run of 128.
        if (active != 2'd0) if (line_clock[6:5] == 2'd0) begin
            if (line_clock == `GPU_WARP_CLOCK - 2)
                stepping_first <= drawing && warping;
            if (line_clock == `GPU_SAMPLER_CLOCK - 2)
                {stepping, stepping_first} <= {2{drawing}};
            if (line_clock == `GPU_SAMPLER_CLOCK - 2 + (low_res ? `GPU_WIDTH : 2 * `GPU_WIDTH))
                {stepping, stepping_first} <= 2'd0;
            if (line_clock == `GPU_MIXER_CLOCK + (low_res ? `GPU_WIDTH : 2 * `GPU_WIDTH))
                {active, projecting, warping} <= 4'd0;
        end
        if (row_start) begin
            active     <= {|enabled[3:2] && LAYERS > 2, |enabled[1:0]};
            projecting <= perspective && enabled[0];
            warping    <= warp && enabled[2];
        end
        if (rst) begin
            active <= 2'b11;
            {projecting, warping, stepping, stepping_first} <= 4'd0;
        end
    end

    wire [5:0]  origin_load;
    wire [31:0] origin;

    gpu_row_origin row_origin (
        .clk(clk), .rst(rst),
        .layer_write(layer_write), .picture_write(picture_write),
        .register_address(register_address), .register_data(register_data),
        .row_start(row_start), .layer_row(layer_row), .affine(affine),
        .origin_load(origin_load), .origin(origin)
    );

    wire [15:0] projected_u, projected_v;
    wire        past_horizon;

    gpu_perspective projection (
        .clk(clk), .active(projecting), .line_clock(line_clock),
        .origin_load(origin_load[1:0]), .origin(origin),
        .du_dx(perspective_du_dx), .dv_dx(perspective_dv_dx), .dw_dx(perspective_dw_dx),
        .extra_u(projected_u), .extra_v(projected_v), .extra_clear(past_horizon)
    );

    reg [32:0] projected;  // 0 outside layer 0's clocks

    always @* begin
        projected = 33'd0;
        if (projecting) if (!line_clock[0])
            projected = {past_horizon, projected_v, projected_u};
    end

    /* verilator lint_off PINCONNECTEMPTY */  // this pair has no warp
    gpu_layer_pair #(.PAIR(1'b0), .HAS_SECOND(LAYERS > 1)) pair_0 (
        .clk(clk),
        .register_write(layer_write), .register_address(register_address[7:2]),
        .register_data(register_data),
        .active(active[0]), .stepping_0(stepping), .stepping_1(stepping),
        .slot(line_clock[0]),
        .origin_load(origin_load[3:2]), .origin(origin),
        .extra_u(projected[15:0]), .extra_v(projected[31:16]), .extra_clear(projected[32]),
        .is_table(1'b0), .entry_valid(), .entry_cells(), .entry_index(), .entry_mirrored(),
        .map_valid(map_valid_0), .map_address(map_address_0), .map_word(map_word_0),
        .tile_valid(tile_valid_0), .tile_address(tile_address_0), .tile_word(tile_word_0),
        .pixel(pixel_0)
    );
    /* verilator lint_on PINCONNECTEMPTY */

    generate
        if (LAYERS > 2) begin : second
            wire        entry_valid;
            wire [1:0]  entry_cells, entry_index, entry_mirrored;
            wire [15:0] warped_u, warped_v;

            gpu_warp table_reader (
                .clk(clk), .active(warping), .slot(line_clock[0]),
                .negate_u(warp_negate_u), .negate_v(warp_negate_v),
                .entry_valid(entry_valid), .entry_word(map_word_1), .entry_cells(entry_cells),
                .entry_index(entry_index), .entry_mirrored(entry_mirrored),
                .extra_u(warped_u), .extra_v(warped_v)
            );

            reg [31:0] warped;  // 0 outside layer 3's clocks

            always @* begin
                warped = 32'd0;
                if (warping) if (line_clock[0])
                    warped = {warped_v, warped_u};
            end

            gpu_layer_pair #(.PAIR(1'b1), .HAS_SECOND(LAYERS > 3)) pair_1 (
                .clk(clk),
                .register_write(layer_write), .register_address(register_address[7:2]),
                .register_data(register_data),
                .active(active[1]), .stepping_0(stepping_first), .stepping_1(stepping),
                .slot(line_clock[0]),
                .origin_load(origin_load[5:4]), .origin(origin),
                .extra_u(warped[15:0]), .extra_v(warped[31:16]), .extra_clear(1'b0),
                .is_table(warping && !line_clock[0]),
                .entry_valid(entry_valid), .entry_cells(entry_cells),
                .entry_index(entry_index), .entry_mirrored(entry_mirrored),
                .map_valid(map_valid_1), .map_address(map_address_1), .map_word(map_word_1),
                .tile_valid(tile_valid_1), .tile_address(tile_address_1), .tile_word(tile_word_1),
                .pixel(pixel_1)
            );
        end else begin : no_second
            assign {map_valid_1, map_address_1, tile_valid_1, tile_address_1} = 0;
            assign pixel_1 = 1 << `GPU_PIXEL_CLEAR;

            /* verilator lint_off UNUSED */
            wire unused = &{warp_negate_u, warp_negate_v, map_word_1, tile_word_1, stepping_first,
                            origin_load[5:4]};
            /* verilator lint_on UNUSED */
        end
    endgenerate
endmodule
`default_nettype wire
