// Works out each sum at x = 0 as a row starts: U + y * DU_DY, and so on. One multiplier serves the
// perspective's three and the layers' eight, which leave in clocks 4 to 15 of the span.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_row_origin (
    input  wire        clk, rst,

    input  wire        layer_write, picture_write,
    input  wire [7:0]  register_address,  // bytes
    input  wire [31:0] register_data,

    input  wire        row_start,
    input  wire [8:0]  layer_row,
    input  wire [3:0]  affine,

    // From bit 0: the perspective's u and v, its w, pair 0's u, its v, pair 1's u, its v. Each is
    // high for two clocks: one a layer, and w comes in the second of its two.
    output reg  [5:0]  origin_load,
    output reg  [31:0] origin
);
    // A layer's sum is at {0, pair, is v, layer of the pair}; the perspective's are 12, 13 and 15.
    (* ram_style = "distributed" *) reg [31:0] corners   [0:15];
    (* ram_style = "distributed" *) reg [31:0] row_steps [0:15];

    always @(posedge clk)
        if (layer_write || picture_write) begin : store
            reg [3:0] index;
            reg       corner, row_step;

            if (layer_write) begin
                index    = {1'b0, register_address[7], register_address[2], register_address[6]};
                corner   = (register_address[5:0] & ~6'd4) == `GPU_LAYER_U;
                row_step = (register_address[5:0] & ~6'd4) == `GPU_LAYER_DU_DY;
            end else begin
                index    = {2'b11, register_address[3], register_address[3] ^ register_address[2]};
                corner   = (register_address & ~8'd12) == `GPU_PERSPECTIVE_U;
                row_step = (register_address & ~8'd12) == `GPU_PERSPECTIVE_DU_DY;
            end
            if (corner)   `RAM_WRITE(corners[index], register_data);
            if (row_step) `RAM_WRITE(row_steps[index], register_data);
        end

    // Three stages, each a clock behind the last: fetch the step, multiply, add.
    localparam [3:0] FIRST = 4'd12, IDLE = 4'd11;
    reg [3:0]  fetch_index, multiply_index;
    reg [31:0] multiply_step, add_product, add_corner;

    always @(posedge clk) begin
        if (fetch_index != IDLE) begin
            origin <= add_corner + add_product;
            if (!fetch_index[0])
                origin_load <= {origin_load[4:0], fetch_index == FIRST + 4'd2};

            add_product <= multiply_step * layer_row;
            add_corner  <= corners[multiply_index];

            multiply_index <= fetch_index;
            multiply_step  <= fetch_index[3] || affine[{fetch_index[2], fetch_index[0]}]
                            ? row_steps[fetch_index] : {15'd0, fetch_index[1], 16'd0};

            fetch_index <= fetch_index + 4'd1;
        end
        if (row_start)
            fetch_index <= FIRST;
        if (rst) begin
            fetch_index <= IDLE;
            origin_load <= 6'd0;
        end
    end
endmodule
`default_nettype wire
