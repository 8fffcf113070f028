// Two layers that share a sampler, a clock each. This holds their registers, and presents each
// to the stage that needs it: while the even stages hold one layer, the odd ones hold the other.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_layer_pair #(
    parameter [0:0] PAIR = 1'b0,
    parameter       HAS_SECOND = 1  // layer
) (
    input  wire              clk,

    input  wire              register_write,
    input  wire [7:2]        register_address,        // from GPU_LAYERS
    input  wire [31:0]       register_data,

    input  wire              active,
    input  wire              slot,                    // the layer in the even stages
    input  wire              stepping_0, stepping_1,  // that layer's coordinates are due next clock
    input  wire [1:0]        origin_load,             // {v, u}
    input  wire [31:0]       origin,

    input  wire [15:0]       extra_u, extra_v,        // texels to add, in the even stages
    input  wire              extra_clear,
    input  wire              is_table,                // it is a warp's table, which gets these
    output wire              entry_valid,
    output wire [1:0]        entry_cells, entry_index, entry_mirrored,

    output wire              map_valid,
    output wire [15:0]       map_address,
    input  wire [31:0]       map_word,
    output wire              tile_valid,
    output wire [15:0]       tile_address,
    input  wire [31:0]       tile_word,

    output wire [`GPU_PIXEL] pixel
);
    (* ram_style = "distributed" *) reg [31:0] registers [0:31];

    always @(posedge clk)
        if (register_write)
            if (register_address[7] == PAIR)
                `RAM_WRITE(registers[register_address[6:2]], register_data);

    /* verilator lint_off UNUSED */  // an offset's low bits are 0
    function [4:0] index(input layer, input [5:0] offset);
        index = {layer, offset[5:2]};
    endfunction
    /* verilator lint_on UNUSED */

    reg        running, even_valid;
    reg [31:0] even_control, even_size, even_map;
    reg [31:0] odd_control, odd_stride, odd_texels;
    reg [31:0] du_dx, dv_dx;

    task present;
        reg        next, stepping;
        reg [31:0] control;
        begin
            next     = !slot;
            stepping = next ? stepping_1 && HAS_SECOND : stepping_0;
            control  = registers[index(next, `GPU_LAYER_CONTROL)];

            odd_control <= even_control;
            odd_stride  <= registers[index(slot, `GPU_LAYER_STRIDE)];
            odd_texels  <= registers[index(slot, `GPU_LAYER_TEXELS)];

            running      <= stepping_0;
            even_valid   <= stepping && control[`GPU_LAYER_CONTROL_ENABLE];
            even_control <= control;
            even_size    <= registers[index(next, `GPU_LAYER_SIZE)];
            even_map     <= registers[index(next, `GPU_LAYER_MAP)];
            if (stepping && control[`GPU_LAYER_CONTROL_AFFINE]) begin
                du_dx <= registers[index(next, `GPU_LAYER_DU_DX)];
                dv_dx <= registers[index(next, `GPU_LAYER_DV_DX)];
            end else begin
                du_dx <= {15'd0, stepping, 16'd0};
                dv_dx <= 32'd0;
            end
        end
    endtask

    always @(posedge clk)
        if (active) present;

    assign entry_cells = even_control[`GPU_LAYER_CONTROL_CELLS];

    wire [15:0] u, v;

    gpu_coordinates coordinates (
        .clk(clk), .active(active), .origin_load(origin_load), .origin(origin),
        .running(running), .du_dx(du_dx), .dv_dx(dv_dx), .texel_u(u), .texel_v(v)
    );

    gpu_sampler sampler (
        .clk(clk), .active(active),
        .even_control(even_control), .even_size(even_size), .even_map(even_map),
        .odd_control(odd_control), .odd_stride(odd_stride), .odd_texels(odd_texels),
        .even_is_table(is_table),
        .edge_valid(even_valid && !extra_clear), .edge_u(u + extra_u), .edge_v(v + extra_v),
        .map_valid(map_valid), .map_address(map_address), .entry_word(map_word),
        .entry_valid(entry_valid), .entry_low_index(entry_index), .entry_mirrored(entry_mirrored),
        .tile_valid(tile_valid), .tile_address(tile_address), .hold_word(tile_word),
        .pixel(pixel)
    );
endmodule
`default_nettype wire
