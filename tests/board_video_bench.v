// Switches a board's top on, touches nothing, and prints its video pins for FRAMES frames, for
// tests/board_monitor.c. A time unit is a nanosecond.
`default_nettype none
module board_video_bench;
`include "tests/board_top.vh"

    // By then the clock has locked, and the first line's sync pulse is still to come.
    localparam AWAKE_NS = 2000;

    initial #(AWAKE_NS + `FRAMES * 16800000) $finish;

`ifdef kakel_ulx3s
    // A line for each pixel: the three lanes' symbols. Like a receiver, this finds where they
    // start from the clock lane, and samples in the middle of each bit.
    reg [9:0] blue, green, red;

    initial begin
        #AWAKE_NS @(posedge gpdi_dp[3]) #2;
        forever begin : pixel
            integer i;
            for (i = 0; i < 10; i = i + 1) begin
                {red[i], green[i], blue[i]} = gpdi_dp[2:0];
                if (gpdi_dp[3] != (i < 5)) $display("the clock lane is wrong at %0d ns", $time);
                #4;
            end
            $display("%h", {red, green, blue});
        end
    end
`else
    // A line for each clock of the system, laid out as in sim/pins.h.
    wire [7:0] red   = vga_r << 8 - DAC[11:8];
    wire [7:0] green = vga_g << 8 - DAC[7:4];
    wire [7:0] blue  = vga_b << 8 - DAC[3:0];

    initial begin
        #AWAKE_NS;
        forever #20 $display("%h", {vga_vs, vga_hs, red, green, blue});
    end
`endif
endmodule
`default_nettype wire
