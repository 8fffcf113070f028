// The way into the boot ROM and out of it: a knock at the UART, and SYS_START.
`default_nettype none
`include "kakel_defs.vh"
module kakel_restart (
    input  wire       clk, rst_pin,
    input  wire       arrived,  // rx_data is new
    input  wire [7:0] rx_data,
    input  wire       valid, start,  // together: SYS_START is being written
    output reg        restart,       // for one clock
    output reg        loading = 1'b0  // no reset, so that a half-loaded program never starts
);
    localparam [4:0] KNOCK_COUNT = `SYS_KNOCK_COUNT;

    reg [3:0] knocks;
    reg       starting;

    always @(posedge clk) begin : decide
        reg knocked, started;
        knocked = 1'b0;
        started = 1'b0;
        if (starting)
            started = !restart;
        starting <= 1'b0;
        if (valid)
            starting <= start && loading && !restart;

        if (arrived) begin
            knocked = rx_data == `SYS_KNOCK_BYTE && {1'b0, knocks} == KNOCK_COUNT - 5'd1;
            knocks <= rx_data == `SYS_KNOCK_BYTE && !knocked ? knocks + 4'd1 : 4'd0;
        end

        restart <= 1'b0;
        if (rst_pin) begin
            knocks   <= 4'd0;
            starting <= 1'b0;
        end else if (knocked || started) begin
            restart <= 1'b1;
            loading <= knocked;
        end
    end
endmodule
`default_nettype wire
