// The pins keep VGA's timing whatever is written. The numbers are docs/reference/timing.md's.
reg [10:0] clock;  // of the line
reg [9:0]  line;
always @(posedge clk) begin
    clock <= rst || clock == 1599 ? 0 : clock + 1;
    line  <= rst || clock == 1599 && line == 524 ? 0 : line + (clock == 1599);
end

`define BETWEEN(first, last) (clock >= (first) && clock <= (last))
`define PICTURE_FROM(start) (line >= 45 && `BETWEEN(start, start + 1279))

`PROMISE(horizontal_sync, vga_hsync_n == !`BETWEEN(1376, 1567))
`PROMISE(vertical_sync,
         vga_vsync_n == !(line == 10 && clock >= 64 || line == 11 || line == 12 && clock < 64))
`PROMISE(visible, vga_visible == `PICTURE_FROM(64))
`PROMISE(black_outside, vga_visible || {vga_red, vga_green, vga_blue} == 0)

`INSIDE [10:0] \gpu.line_clock ;
`INSIDE [9:0]  \gpu.vga_y , \gpu.scanout.read_x ;
`INSIDE        \gpu.low_res , \gpu.clearing , \gpu.closing , \gpu.drawing , \gpu.span_start ,
               \gpu.row_start , \gpu.span_ending , \gpu.timing.rows_ahead ,
               \gpu.before_cutoff , \gpu.before_span_end ,
               \gpu.scanout.read_valid , \gpu.scanout.choose_valid , \gpu.scanout.dither_valid ;

// Row -1 starts on line 44, or on line 43 at 320x240, where a span runs on into an even line.
wire        second_line = gpu.low_res && !line[0];
wire        has_rows    = line >= (gpu.low_res ? 43 : 44);
wire        has_cutoff  = line != 524 && (gpu.low_res ? line >= 42 && !line[0] : line >= 43);
wire [11:0] span_clock  = clock + (second_line ? 1600 : 0);
wire [11:0] span_clocks = gpu.low_res ? 1760 : 1336;

`PROMISE(spans_keep_time, gpu.drawing == (has_rows && span_clock < span_clocks))
`PROMISE(cutoffs_keep_time, gpu.closing == (has_cutoff && clock >= 1600 - 136))

`LEMMA(counters, clock < 1600 && line < 525 && gpu.line_clock == clock
                 && gpu.vga_y + 10'd45 == line)
`LEMMA(rows_ahead, gpu.timing.rows_ahead == (line >= 42 && line != 524))
`LEMMA(clearing, !gpu.clearing || line == 0 && clock < 128)
`LEMMA(span_starts, gpu.span_start == (gpu.drawing && span_clock == 0)
                    && gpu.row_start == (gpu.span_start && line >= 45))
`LEMMA(span_ends, gpu.span_ending == (gpu.drawing && span_clock >= span_clocks - 8))
`LEMMA(announced, gpu.before_cutoff == (has_cutoff && clock == 1600 - 137)
                  && gpu.before_span_end == (gpu.span_ending && span_clock == span_clocks - 1))
`LEMMA(scanout, gpu.scanout.read_valid == `PICTURE_FROM(58)
                && gpu.scanout.choose_valid == `PICTURE_FROM(60)
                && gpu.scanout.dither_valid == `PICTURE_FROM(62)
                && (!gpu.scanout.read_valid || gpu.scanout.read_x == clock - 58 >> 1))

`COVER(both_pulses, !vga_hsync_n && !vga_vsync_n)
`COVER(a_colour_at_320x240, gpu.low_res && vga_red != 0)
