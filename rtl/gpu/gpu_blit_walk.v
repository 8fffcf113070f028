// Where a blit has got to, on its target and in its source. It moves in the clock of `step`.
`include "kakel_defs.vh"
`default_nettype none
module gpu_blit_walk (
    input  wire        clk,
    input  wire        start, step,

    /* verilator lint_off UNUSED */  // reserved bits, and those that are the pixel's business
    input  wire [31:0] mode, position, first_u, first_v, du, dv, size,
    /* verilator lint_on UNUSED */

    output reg  [11:0] x, y,
    output wire [11:0] u, v,         // whole texels
    output reg         last          // this is the blit's last step
);
    reg [27:0] exact_u, exact_v;     // 12.16
    reg [11:0] steps_left, runs_left;

    assign u = exact_u[27:16];
    assign v = exact_v[27:16];

    task move;
        reg [27:0] next_u;
        reg [11:0] next_steps, next_runs;
        reg        new_run, across, columns;
        begin
            columns = mode[`GPU_BLIT_MODE_COLUMNS];
            new_run = start || steps_left == 12'd0;
            next_u  = exact_u + du[27:0];
            across  = new_run || mode[`GPU_BLIT_MODE_OPERATION] == `GPU_OPERATION_LINE
                                 && next_u[16] != exact_u[16];

            if (across || !columns)
                x <= start || new_run && !columns ? position[`GPU_POINT_X]
                                                  : x + {{11{mode[`GPU_BLIT_MODE_LEFT]}}, 1'b1};
            if (across || columns)
                y <= start || new_run && columns ? position[`GPU_POINT_Y]
                                                 : y + {{11{mode[`GPU_BLIT_MODE_UP]}}, 1'b1};

            exact_u <= new_run ? first_u[27:0] : next_u;
            if (new_run || mode[`GPU_BLIT_MODE_OPERATION] == `GPU_OPERATION_SPAN)
                exact_v <= start ? first_v[27:0] : exact_v + dv[27:0];

            next_steps = new_run ? size[`GPU_BLIT_START_LAST_STEP] : steps_left - 12'd1;
            next_runs  = start ? size[`GPU_BLIT_START_LAST_RUN] : runs_left - {11'd0, new_run};
            steps_left <= next_steps;
            runs_left  <= next_runs;
            last       <= next_steps == 12'd0 && next_runs == 12'd0;
        end
    endtask

    always @(posedge clk)
        if (start || step) move;
endmodule
`default_nettype wire
