// Per-pixel perspective. u's and v's numerators take turns down one exact divider, from
// GPU_DIVIDER_CLOCK, and both quotients are out 11 clocks later, for layer 0's turn in the sampler.
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_perspective (
    input  wire        clk,
    input  wire        active,
    input  wire [10:0] line_clock,

    input  wire [1:0]  origin_load,  // {w, u and then v}
    input  wire [31:0] origin,
    input  wire [31:0] du_dx, dv_dx, dw_dx,

    output reg  [15:0] extra_u, extra_v,
    output reg         extra_clear
);
    localparam STAGES = 8;

    reg        running;
    reg [31:0] numerator, waiting, w;

    reg [30:0] magnitude;
    reg [22:0] first_divisor;
    reg        first_negative, behind;  // the numerator is negative; w is

    reg [STAGES-2:0] negative, clear;  // these two run beside the divider
    reg              last_negative, last_clear, earlier_clear;

    genvar n;
    generate
        for (n = 0; n < STAGES; n = n + 1) begin : stages
            /* verilator lint_off UNUSED */  // only the quotient leaves the last stage
            wire [23:0] remainder;
            wire [22:0] divisor;
            /* verilator lint_on UNUSED */
            wire [15:0] bits;
            if (n == 0) begin : first
                gpu_divide_stage stage (
                    .clk(clk), .active(active),
                    .in_remainder({9'd0, magnitude[30:16]}), .in_bits(magnitude[15:0]),
                    .in_divisor(first_divisor),
                    .remainder(remainder), .bits(bits), .divisor(divisor)
                );
            end else begin : later
                gpu_divide_stage stage (
                    .clk(clk), .active(active),
                    .in_remainder(stages[n-1].remainder), .in_bits(stages[n-1].bits),
                    .in_divisor(stages[n-1].divisor),
                    .remainder(remainder), .bits(bits), .divisor(divisor)
                );
            end
        end
    endgenerate

    // For a negative numerator, n / d rounded down is ~(~n / d).
    always @(posedge clk)
        if (active) begin
            extra_clear   <= earlier_clear || last_clear;
            earlier_clear <= last_clear;
            extra_u       <= extra_v;
            extra_v       <= stages[STAGES-1].bits ^ {16{last_negative}};
        end

    // A divisor of 0 fails the test for too large a quotient, too.
    always @(posedge clk)
        if (active) begin
            last_clear    <= clear[STAGES-2];
            last_negative <= negative[STAGES-2];
            clear    <= {clear[STAGES-3:0], behind || {7'd0, magnitude[30:15]} >= first_divisor};
            negative <= {negative[STAGES-3:0], first_negative};
        end

    task step_sums;
        reg [31:0] next;
        begin
            first_negative <= numerator[31];
            magnitude      <= numerator[30:0] ^ {31{numerator[31]}};
            first_divisor  <= w[30:8];
            behind         <= w[31];

            if (running || origin_load[0]) begin
                next = running ? numerator + (line_clock[0] ? du_dx : dv_dx) : origin;
                numerator <= waiting;
                waiting   <= next;
            end
            if (running ? !line_clock[0] : origin_load[1])
                w <= running ? w + dw_dx : origin;
            running <= line_clock >= `GPU_DIVIDER_CLOCK - 1;
        end
    endtask

    always @(posedge clk)
        if (active) step_sums;
endmodule
`default_nettype wire
