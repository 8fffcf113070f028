// Turns the VGA signals into DVI's four lanes, two bits a clock, for double-rate output registers.
//
// Symbols are made on the system's clock and held for 40 ns, so there is no 25 MHz clock. One
// synchronised bit, `running`, rises as they change and starts the count of five fast clocks. The
// fast side therefore takes them 16 to 24 ns after each change, whatever the phase between the
// clocks, and as both come from one PLL that never drifts. tools/timing_verdict.jq bounds the
// wires' share of that time.
`default_nettype none
module kakel_dvi (
    input  wire       clk_50, clk_125,
    input  wire       clock_locked,  // asynchronous

    // On clk_50. A pixel lasts two clocks, and it does not matter which of them is taken.
    input  wire [7:0] vga_red, vga_green, vga_blue,
    input  wire       vga_hsync_n, vga_vsync_n, vga_visible,

    // On clk_125. From bit 0: blue, green, red and the pixel clock.
    output wire [3:0] first_bits, second_bits
);
    (* ASYNC_REG = "TRUE" *) reg unsettled_locked = 1'b0, locked = 1'b0;
    reg step = 1'b0, running = 1'b0;

    always @(posedge clk_50) begin
        if (step)
            running <= locked;
        step             <= !step;
        locked           <= unsettled_locked;
        unsettled_locked <= clock_locked;
    end

    wire [39:0] symbols;

    kakel_tmds_encoder blue (
        .clk(clk_50), .step(step), .visible(vga_visible), .colour(vga_blue),
        .control({vga_vsync_n, vga_hsync_n}), .symbol(symbols[9:0]));
    kakel_tmds_encoder green (
        .clk(clk_50), .step(step), .visible(vga_visible), .colour(vga_green),
        .control(2'd0), .symbol(symbols[19:10]));
    kakel_tmds_encoder red (
        .clk(clk_50), .step(step), .visible(vga_visible), .colour(vga_red),
        .control(2'd0), .symbol(symbols[29:20]));
    assign symbols[39:30] = 10'b0000011111;

    (* ASYNC_REG = "TRUE" *) reg fast_unsettled = 1'b0, fast_running = 1'b0;
    reg [4:0] fast_turn = 5'd1;  // one-hot

    always @(posedge clk_125) begin
        fast_turn      <= fast_running ? {fast_turn[3:0], fast_turn[4]} : 5'd1;
        fast_running   <= fast_unsettled;
        fast_unsettled <= running;
    end

    genvar lane;
    generate
        for (lane = 0; lane < 4; lane = lane + 1) begin : lanes
            reg [9:0] fast_bits;

            always @(posedge clk_125)
                fast_bits <= fast_turn[0] ? symbols[10 * lane +: 10] : fast_bits >> 2;

            assign {second_bits[lane], first_bits[lane]} = fast_bits[1:0];
        end
    endgenerate
endmodule
`default_nettype wire
