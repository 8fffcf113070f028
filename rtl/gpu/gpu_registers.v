// The picture registers that are more than one module's business. One that is left out by a
// parameter stays 0, and synthesis then removes what it controls.
`include "kakel_defs.vh"
`default_nettype none
module gpu_registers #(
    parameter HAS_PERSPECTIVE = 1, HAS_WARP = 1, HAS_BLENDING = 1, HAS_WINDOWS = 1
) (
    input  wire        clk,

    input  wire        register_write,
    input  wire [7:0]  register_address,  // bytes
    input  wire [31:0] register_data,

    output reg  [31:0] display, perspective, warp, blend, fade, window_mask, collide, copper,
    output reg  [31:0] window_0_x, window_0_y, window_1_x, window_1_y,
    output reg  [31:0] perspective_du_dx, perspective_dv_dx, perspective_dw_dx
);
    always @(posedge clk)
        if (register_write)
            case (register_address)
                `GPU_DISPLAY:           display           <= register_data;
                `GPU_PERSPECTIVE:       perspective       <= HAS_PERSPECTIVE ? register_data : 0;
                `GPU_WARP:              warp              <= HAS_WARP ? register_data : 0;
                `GPU_BLEND:             blend             <= HAS_BLENDING ? register_data : 0;
                `GPU_FADE:              fade              <= HAS_BLENDING ? register_data : 0;
                `GPU_WINDOW_MASK:       window_mask       <= HAS_WINDOWS ? register_data : 0;
                `GPU_COLLIDE:           collide           <= register_data;
                `GPU_COPPER:            copper            <= register_data;
                `GPU_WINDOW_0_X:        window_0_x        <= register_data;
                `GPU_WINDOW_0_Y:        window_0_y        <= register_data;
                `GPU_WINDOW_1_X:        window_1_x        <= register_data;
                `GPU_WINDOW_1_Y:        window_1_y        <= register_data;
                `GPU_PERSPECTIVE_DU_DX: perspective_du_dx <= register_data;
                `GPU_PERSPECTIVE_DV_DX: perspective_dv_dx <= register_data;
                `GPU_PERSPECTIVE_DW_DX: perspective_dw_dx <= register_data;
                default: ;
            endcase
endmodule
`default_nettype wire
