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
    reg       awake;  // `starting` or `restart` may be set

    always @(posedge clk) begin
        if (awake || arrived || valid) begin : decide
            reg is_knock, knocked, due;
            is_knock = rx_data == `SYS_KNOCK_BYTE;
            knocked  = arrived && is_knock && {1'b0, knocks} == KNOCK_COUNT - 5'd1;
            due      = knocked || starting && loading && !restart;
            if (arrived)
                knocks <= is_knock && !knocked ? knocks + 4'd1 : 4'd0;
            if (due && !rst_pin)
                loading <= knocked;
            starting <= valid && start && !restart;
            restart  <= due;
            awake    <= valid || due;
        end

        if (rst_pin) begin
            {awake, starting, restart} <= 3'b000;
            knocks <= 4'd0;
        end
    end
endmodule
`default_nettype wire
