// Plays the mixer's colours, or the test pattern, to the VGA pins through the dither.
//
// Colours pass through a ring of 512. At 320x240 it holds the row for both its lines; at 640x480 it
// only takes up the slack, so the pins' timing does not depend on the length of the pipelines.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_scanout (
    input  wire        clk, rst,
    input  wire [11:0] dac_bits,

    input  wire        span_start,
    input  wire        picture_wanted, no_dither_wanted,
    input  wire        low_res,
    input  wire [10:0] line_clock,
    input  wire [9:0]  vga_y,  // signed

    input  wire        colour_valid,
    input  wire [8:0]  colour_x,
    input  wire [23:0] colour,

    output reg  [7:0]  vga_red, vga_green, vga_blue,
    output reg         vga_visible
);
    function [23:0] test_pattern(input [9:0] x, input [8:0] y);
        reg [7:0] level;
        begin
            level = x[9] ? 8'hff : x[8:1];
            if (x == 10'd0 || x == `GPU_WIDTH - 1 || y == 9'd0 || y == `GPU_HEIGHT - 1)
                test_pattern = 24'hffffff;
            else
                test_pattern = {y[7] ? 8'd0 : level, y[8] ? 8'd0 : level, y[6] ? 8'd0 : level};
        end
    endfunction

    // The 4x4 Bayer matrix.
    function [3:0] threshold_at(input [1:0] x, input [1:0] y);
        threshold_at = {x[0] ^ y[0], y[0], x[1] ^ y[1], y[1]};
    endfunction

    // Taking away c >> bits leaves exactly the room that the threshold needs, so nothing saturates.
    function [7:0] dither(input [7:0] c, input [3:0] bits, input [3:0] threshold, input off);
        dither = (off ? c : c - (c >> bits) + ({threshold, 4'd0} >> bits)) & ~(8'hff >> bits);
    endfunction

    (* no_rw_check, ram_style = "block" *)
    reg [23:0] ring [0:511];

    always @(posedge clk)
        if (colour_valid)
            `RAM_WRITE(ring[colour_x], colour);

    // The row is still going out when the host window opens, so these two are copied.
    reg picture, no_dither;

    always @(posedge clk)
        if (span_start) begin
            picture   <= picture_wanted;
            no_dither <= no_dither_wanted;
        end

    // Three stages of two clocks each: read, choose, dither.
    reg        read_valid, choose_valid, dither_valid;
    reg [9:0]  read_x, choose_x;
    reg [23:0] choose_colour, dither_colour;
    reg [1:0]  dither_x;

    task send_dithered;
        reg [3:0] threshold;
        begin
            threshold = threshold_at(dither_x, vga_y[1:0]);
            vga_red   <= dither(dither_colour[`GPU_COLOUR_RED], dac_bits[11:8],
                                threshold, no_dither);
            vga_green <= dither(dither_colour[`GPU_COLOUR_GREEN], dac_bits[7:4],
                                threshold, no_dither);
            vga_blue  <= dither(dither_colour[`GPU_COLOUR_BLUE], dac_bits[3:0],
                                threshold, no_dither);
        end
    endtask

    always @(posedge clk) begin
        if (line_clock[0]) begin
            vga_visible <= dither_valid;
            if (!dither_valid)
                {vga_red, vga_green, vga_blue} <= 24'd0;
            else if (dac_bits == 12'h888)  // as the dither would leave it
                {vga_red, vga_green, vga_blue} <= dither_colour;
            else
                send_dithered;

            dither_valid <= choose_valid;
            if (choose_valid) begin
                dither_colour <= choose_colour;
                if (!picture)
                    dither_colour <= test_pattern(choose_x, vga_y[8:0]);
                dither_x <= choose_x[1:0];
            end

            choose_valid <= read_valid;
            if (read_valid) begin
                choose_colour <= ring[low_res ? read_x[9:1] : read_x[8:0]];
                choose_x      <= read_x;
                read_valid    <= read_x != `GPU_WIDTH - 1;
                read_x        <= read_x + 10'd1;
            end else begin
                read_x     <= 10'd0;
                read_valid <= line_clock == `GPU_PIXEL_CLOCK - 7 && !vga_y[9];
            end
        end

        if (rst) begin
            {read_valid, choose_valid, dither_valid, vga_visible} <= 4'd0;
            {vga_red, vga_green, vga_blue} <= 24'd0;
        end
    end
endmodule
`default_nettype wire
