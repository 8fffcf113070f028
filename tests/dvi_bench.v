// Runs kakel_dvi with its fast clock at every phase, in steps of 1 ns, and with the lock coming in
// either half of a pixel. Prints the least time for which symbols stood still before they were
// taken, and after. A time unit is a nanosecond.
`default_nettype none
module dvi_bench;
    reg clk_50 = 1'b0;
    always #10 clk_50 = !clk_50;

    reg [1:0] clocks = 2'd0;  // its top bit makes every symbol differ from the last
    always @(posedge clk_50) clocks <= clocks + 2'd1;

    integer least_before = 40, least_after = 40, taken = 0;

    genvar i;
    generate
        for (i = 0; i < 16; i = i + 1) begin : cases
            reg  clk_125 = 1'b0, locked = 1'b0;
            time changed, took = 0;

            initial #(i % 8) forever #4 clk_125 = !clk_125;
            initial #(105 + i / 8 * 20) locked = 1'b1;

            kakel_dvi dvi (
                .clk_50(clk_50), .clk_125(clk_125), .clock_locked(locked),
                .vga_red(8'd0), .vga_green(8'd0), .vga_blue(8'd0),
                .vga_hsync_n(clocks[1]), .vga_vsync_n(1'b1), .vga_visible(1'b0));

            always @(dvi.symbols) begin
                changed = $time;
                if (took != 0 && $time - took < least_after) least_after = $time - took;
            end

            always @(posedge clk_125)
                if (dvi.fast_running && dvi.fast_turn[0]) begin
                    took  = $time;
                    taken = taken + 1;
                    if (took - changed < least_before) least_before = took - changed;
                end
        end
    endgenerate

    initial begin
        #2000 $display("%0d taken: %0d ns before, %0d ns after", taken, least_before, least_after);
        $finish;
    end
endmodule
`default_nettype wire
