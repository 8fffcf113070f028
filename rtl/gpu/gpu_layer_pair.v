// Two layers that share a sampler, a clock each. This holds their registers, and presents each
// to the stage that needs it: while the even stages hold one layer, the odd ones hold the other.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_layer_pair #(
    parameter [0:0] PAIR = 1'b0
) (
    input  wire              clk,

    input  wire              register_write,
    input  wire [7:2]        register_address,  // from GPU_LAYERS
    input  wire [31:0]       register_data,

    input  wire              active,
    input  wire              stepping,
    input  wire              slot,              // the layer that the even stages hold next clock
    input  wire [1:0]        enabled, affine,
    input  wire [1:0]        origin_load,       // {v, u}
    input  wire [31:0]       origin,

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

    reg        running, edge_valid;
    reg [31:0] even_control, even_size, even_map;
    reg [31:0] odd_control, odd_stride, odd_texels;
    reg [31:0] du_dx, dv_dx;

    always @(posedge clk)
        if (active) begin
            running      <= stepping;
            edge_valid   <= stepping && enabled[slot];
            odd_control  <= even_control;
            odd_stride   <= registers[index(!slot, `GPU_LAYER_STRIDE)];
            odd_texels   <= registers[index(!slot, `GPU_LAYER_TEXELS)];
            even_control <= registers[index(slot, `GPU_LAYER_CONTROL)];
            even_size    <= registers[index(slot, `GPU_LAYER_SIZE)];
            even_map     <= registers[index(slot, `GPU_LAYER_MAP)];
            if (stepping && affine[slot]) begin
                du_dx <= registers[index(slot, `GPU_LAYER_DU_DX)];
                dv_dx <= registers[index(slot, `GPU_LAYER_DV_DX)];
            end else begin
                du_dx <= {15'd0, stepping, 16'd0};
                dv_dx <= 32'd0;
            end
        end

    wire [15:0] edge_u, edge_v;

    gpu_coordinates coordinates (
        .clk(clk), .active(active), .origin_load(origin_load), .origin(origin),
        .running(running), .du_dx(du_dx), .dv_dx(dv_dx), .edge_u(edge_u), .edge_v(edge_v)
    );

    gpu_sampler sampler (
        .clk(clk), .active(active),
        .even_control(even_control), .even_size(even_size), .even_map(even_map),
        .odd_control(odd_control), .odd_stride(odd_stride), .odd_texels(odd_texels),
        .edge_valid(edge_valid), .edge_u(edge_u), .edge_v(edge_v),
        .map_valid(map_valid), .map_address(map_address), .entry_word(map_word),
        .tile_valid(tile_valid), .tile_address(tile_address), .pick_word(tile_word),
        .pixel(pixel)
    );
endmodule
`default_nettype wire
