// Works out (u, v) at x = 0 for every layer as a row starts: U + y * DU_DY, and the same for v.
// One multiplier serves all eight values, which leave in clocks 4 to 11 of the span.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_row_origin (
    input  wire        clk, rst,

    input  wire        register_write,
    input  wire [7:0]  register_address,  // bytes from GPU_LAYERS
    input  wire [31:0] register_data,

    input  wire        row_start,
    input  wire [8:0]  layer_row,
    input  wire [3:0]  affine,

    // {pair 1's v, its u, pair 0's v, its u}. Each is high for two clocks, one a layer.
    output reg  [3:0]  origin_load,
    output reg  [31:0] origin             // 16.16
);
    // Both are indexed by {pair, is v, layer of the pair}.
    (* ram_style = "distributed" *) reg [31:0] corners   [0:7];
    (* ram_style = "distributed" *) reg [31:0] row_steps [0:7];

    always @(posedge clk)
        if (register_write) begin : store
            reg [2:0] index;
            index = {register_address[7], register_address[2], register_address[6]};
            case (register_address[5:0])
                `GPU_LAYER_U, `GPU_LAYER_V:         `RAM_WRITE(corners[index], register_data);
                `GPU_LAYER_DU_DY, `GPU_LAYER_DV_DY: `RAM_WRITE(row_steps[index], register_data);
                default: ;
            endcase
        end

    // Three stages, each a clock behind the last: fetch the step, multiply, add.
    localparam [3:0] IDLE = 4'd11;
    reg [3:0]  fetch_index;
    reg [2:0]  multiply_index;
    reg [31:0] multiply_step, add_product, add_corner;

    always @(posedge clk) begin
        if (fetch_index != IDLE) begin
            origin <= add_corner + add_product;
            if (!fetch_index[0])
                origin_load <= {origin_load[2:0], fetch_index == 4'd2};

            add_product <= multiply_step * layer_row;
            add_corner  <= corners[multiply_index];

            multiply_index <= fetch_index[2:0];
            multiply_step  <= affine[{fetch_index[2], fetch_index[0]}]
                            ? row_steps[fetch_index[2:0]] : {15'd0, fetch_index[1], 16'd0};

            fetch_index <= fetch_index + 4'd1;
        end
        if (row_start)
            fetch_index <= 4'd0;
        if (rst) begin
            fetch_index <= IDLE;
            origin_load <= 4'd0;
        end
    end
endmodule
`default_nettype wire
