// The frame's clockwork: sync pulses, draw spans, cutoffs, beats and the row counter. It never
// stalls, and nothing on the bus can move it. docs/reference/timing.md has the numbers.
`include "kakel_defs.vh"
`default_nettype none
module gpu_timing (
    input  wire        clk, rst,
    input  wire        low_res_wanted,
    output reg         low_res,

    output reg  [10:0] line_clock,       // 0 to 1,599; a draw span starts at 0
    output reg  [9:0]  vga_y,            // signed: -45 to -1 are vertical blank
    output reg         vga_hsync_n, vga_vsync_n,

    output reg         clearing,         // just out of reset; no beats
    output reg         closing,          // from a cutoff to its draw span
    output reg         drawing,          // in a draw span
    output reg         span_start,       // its first clock
    output reg         row_start,        // the same, but not for row -1
    output reg         span_ending,      // its last eight
    output reg         vblank,
    output reg  [8:0]  row,              // GPU_STATUS's ROW: in a span, the row of the sprites
    output reg  [8:0]  layer_row,        // the row before that, which the layers draw

    // Each is high for the one clock before its moment, so that an event is set on that clock.
    output reg         before_cutoff, before_span_end, before_frame
);
    localparam [9:0] FIRST_Y = -`GPU_BLANK_LINES;
    localparam [9:0] LAST_Y  = `GPU_HEIGHT - 1;
    localparam [9:0] VSYNC_Y = FIRST_Y + 10'd10, VSYNC_END_Y = VSYNC_Y + 10'd2;
    localparam [9:0] MODE_Y  = -3;  // starts at GPU_MODE_CLOCK, and has 320x240's first cutoff

    localparam HSYNC_CLOCK     = `GPU_PIXEL_CLOCK + 2 * (`GPU_WIDTH + 16);
    localparam HSYNC_END_CLOCK = HSYNC_CLOCK + 2 * 96;
    localparam CUTOFF_CLOCK    = `GPU_LINE_CLOCKS - `GPU_CUTOFF_CLOCKS;

    reg rows_ahead;  // from MODE_Y until the last line

    // Every moment is a multiple of 8 clocks, so six clocks in eight have nothing to decide.
    function leads_to(input integer moment);
        leads_to = {24'd0, line_clock[10:3]} == moment / 8 - 1;
    endfunction

    task announce;
        begin
            if (leads_to(CUTOFF_CLOCK))
                before_cutoff <= rows_ahead && (low_res ? vga_y[0] : vga_y != MODE_Y);
            if (leads_to(`GPU_LINE_CLOCKS))
                before_frame <= vga_y == LAST_Y;
            before_span_end <= span_ending;
        end
    endtask

    task end_line;
        begin
            if (closing) begin
                closing    <= 1'b0;
                drawing    <= 1'b1;
                span_start <= 1'b1;
                row_start  <= !vga_y[9] || &vga_y;
            end
            if (vga_y == MODE_Y - 10'd1) begin
                low_res    <= low_res_wanted;
                rows_ahead <= 1'b1;
            end
            if (vga_y == LAST_Y - 10'd1)
                rows_ahead <= 1'b0;
            if (vga_y == LAST_Y)
                vblank <= 1'b1;
            vga_y <= vga_y == LAST_Y ? FIRST_Y : vga_y + 10'd1;
        end
    endtask

    task act(input cutoff, span_ends);
        begin
            span_ending <= 1'b0;
            if (leads_to(`GPU_DRAW_CLOCKS - 8))
                span_ending <= drawing && !low_res;
            if (leads_to(`GPU_DRAW_CLOCKS_LOW_RES - `GPU_LINE_CLOCKS - 8))
                span_ending <= drawing && low_res && vga_y[0];

            if (leads_to(`GPU_RESET_CLOCKS)) clearing <= 1'b0;
            if (leads_to(HSYNC_CLOCK))       vga_hsync_n <= 1'b0;
            if (leads_to(HSYNC_END_CLOCK))   vga_hsync_n <= 1'b1;
            if (leads_to(`GPU_PIXEL_CLOCK)) begin
                if (vga_y == VSYNC_Y)     vga_vsync_n <= 1'b0;
                if (vga_y == VSYNC_END_Y) vga_vsync_n <= 1'b1;
            end

            if (cutoff) begin
                layer_row <= row;
                row       <= vblank ? 9'd0 : row + 9'd1;
                vblank    <= 1'b0;
                closing   <= 1'b1;
            end
            if (span_ends)
                drawing <= 1'b0;
        end
    endtask

    always @(posedge clk) begin : tick
        reg cutoff, span_ends, line_ends;

        {cutoff, span_ends, line_ends} = {before_cutoff, before_span_end, 1'b0};
        {span_start, row_start, before_cutoff, before_span_end, before_frame} <= 5'd0;

        if (line_clock[2:0] == 3'd6)
            announce;
        if (line_clock[2:0] == 3'd7) begin
            act(cutoff, span_ends);
            line_ends = leads_to(`GPU_LINE_CLOCKS);
            if (line_ends)
                end_line;
        end
        line_clock <= line_ends ? 11'd0 : line_clock + 11'd1;

        if (rst) begin
            line_clock      <= 11'd0;
            vga_y           <= FIRST_Y;
            vga_hsync_n     <= 1'b1;
            vga_vsync_n     <= 1'b1;
            low_res         <= 1'b0;
            rows_ahead      <= 1'b0;
            clearing        <= 1'b1;
            closing         <= 1'b0;
            drawing         <= 1'b0;
            span_start      <= 1'b0;
            row_start       <= 1'b0;
            span_ending     <= 1'b0;
            vblank          <= 1'b1;
            row             <= `GPU_HEIGHT;
            before_cutoff   <= 1'b0;
            before_span_end <= 1'b0;
            before_frame    <= 1'b0;
        end
    end
endmodule
`default_nettype wire
