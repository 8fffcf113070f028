// u or v along a row, for the two layers of a pair. They take turns in a ring of two registers, so
// one adder serves both and nothing selects between them.
`default_nettype none
module gpu_coordinate (
    input  wire        clk,
    input  wire        load,     // for two clocks: each layer's value at x = 0
    input  wire [31:0] origin,   // 16.16
    input  wire        running,
    input  wire [31:0] step,     // of the layer now at `texel`; 0 while loading
    output wire [15:0] texel     // signed
);
    reg [31:0] current, waiting;

    assign texel = current[31:16];

    // Choosing ahead of the adder lets both share one LUT a bit.
    always @(posedge clk)
        if (load || running) begin
            current <= waiting;
            waiting <= step + (load ? origin : current);
        end
endmodule
`default_nettype wire
