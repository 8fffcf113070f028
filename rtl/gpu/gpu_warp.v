// Turns the cell that layer 2's sampler has just read into texels to add to layer 3. It works in
// layer 2's clocks only, so its two stages take three clocks to reach layer 3's turn.
`include "kakel_defs.vh"
`default_nettype none
module gpu_warp (
    input  wire        clk,
    input  wire        active,
    input  wire        slot,            // high in layer 3's clocks
    input  wire [1:0]  negate_u, negate_v,

    input  wire        entry_valid,
    input  wire [31:0] entry_word,
    input  wire [1:0]  entry_cells,
    input  wire [1:0]  entry_index,     // the low bits of the cell's number
    input  wire [1:0]  entry_mirrored,  // {down, across}

    output reg  [15:0] extra_u, extra_v
);
    function [15:0] widen(input [7:0] narrow);
        widen = {{8{narrow[7]}}, narrow};
    endfunction

    function [15:0] negated_if(input [15:0] value, input negate);
        negated_if = (value ^ {16{negate}}) + {15'd0, negate};
    endfunction

    reg [15:0] negate_cell_u, negate_cell_v;
    reg [1:0]  negate_mirrored;

    task advance;
        reg [15:0] half;
        begin
            extra_u <= negated_if(negate_cell_u, ^(negate_mirrored & negate_u));
            extra_v <= negated_if(negate_cell_v, ^(negate_mirrored & negate_v));

            negate_mirrored <= entry_mirrored;
            negate_cell_u   <= 16'd0;
            negate_cell_v   <= 16'd0;
            if (entry_valid)
                case (entry_cells)
                    `GPU_CELLS_8:
                        negate_cell_u <= widen(entry_word[{entry_index, 3'd0} +: 8]);
                    `GPU_CELLS_16: begin
                        half = entry_word[{entry_index[0], 4'd0} +: 16];
                        negate_cell_u <= widen(half[`GPU_WARP16_U]);
                        negate_cell_v <= widen(half[`GPU_WARP16_V]);
                    end
                    default: begin
                        negate_cell_u <= entry_word[`GPU_WARP32_U];
                        negate_cell_v <= entry_word[`GPU_WARP32_V];
                    end
                endcase
        end
    endtask

    always @(posedge clk)
        if (active) if (!slot) advance;
endmodule
`default_nettype wire
