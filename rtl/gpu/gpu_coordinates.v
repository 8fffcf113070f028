// Steps (u, v) along a row for the two layers of a pair. The layers take turns in a ring of two
// registers, so one adder serves both and nothing selects between them.
`default_nettype none
module gpu_coordinates (
    input  wire        clk,
    input  wire        active,

    input  wire [1:0]  origin_load,    // {v, u}, each for two clocks: the layers' values at x = 0
    input  wire [31:0] origin,         // 16.16

    input  wire        running,
    input  wire [31:0] du_dx, dv_dx,   // of the layer now at the outputs; 0 while loading
    output reg  [15:0] texel_u, texel_v
);
    reg [31:0] u, v, waiting_u, waiting_v;

    // Choosing ahead of the adder lets the two share one LUT a bit.
    task step;
        reg [31:0] next;
        begin
            if (running || origin_load[0]) begin
                next = du_dx + (origin_load[0] ? origin : u);
                texel_u   <= waiting_u[31:16];
                u         <= waiting_u;
                waiting_u <= next;
            end
            if (running || origin_load[1]) begin
                next = dv_dx + (origin_load[1] ? origin : v);
                texel_v   <= waiting_v[31:16];
                v         <= waiting_v;
                waiting_v <= next;
            end
        end
    endtask

    always @(posedge clk)
        if (active) step;
endmodule
`default_nettype wire
