// Says what the two windows hide at each pixel, a clock after its x.
`include "kakel_defs.vh"
`default_nettype none
module gpu_windows (
    input  wire        clk,
    input  wire        valid,
    input  wire [9:0]  x,
    input  wire [8:0]  y,

    /* verilator lint_off UNUSED */  // reserved bits
    input  wire [31:0] window_mask, window_0_x, window_0_y, window_1_x, window_1_y,
    /* verilator lint_on UNUSED */

    output reg  [4:0]  hidden        // {layers 3 to 0, sprites}
);
    /* verilator lint_off UNUSED */
    function in_range(input [9:0] place, input [31:0] range);
        in_range = place >= range[`GPU_RANGE_START] && place < range[`GPU_RANGE_END];
    endfunction
    /* verilator lint_on UNUSED */

    always @(posedge clk)
        if (valid) begin
            if ((window_mask & 32'h1f1f1f1f) == 32'd0)
                hidden <= 5'd0;
            else
                case ({in_range(x, window_1_x) && in_range({1'b0, y}, window_1_y),
                       in_range(x, window_0_x) && in_range({1'b0, y}, window_0_y)})
                    2'b00: hidden <= window_mask[`GPU_WINDOW_MASK_OUTSIDE];
                    2'b01: hidden <= window_mask[`GPU_WINDOW_MASK_FIRST];
                    2'b10: hidden <= window_mask[`GPU_WINDOW_MASK_SECOND];
                    2'b11: hidden <= window_mask[`GPU_WINDOW_MASK_BOTH];
                endcase
        end
endmodule
`default_nettype wire
