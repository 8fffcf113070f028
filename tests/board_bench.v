// Works a board's top from its pins, and watches what reaches the system. Prints "finished", after
// a line for each rule that was broken. A time unit is a nanosecond.
`default_nettype none
`include "kakel_defs.vh"
`define SYSTEM top.board.system
module board_bench;
`include "tests/board_top.vh"

    // tests/debounce_bench.v has the real period.
    defparam top.board.debounce.PERIOD_BITS = 2;

    task check(input holds, input [8*60:1] rule);
        if (holds !== 1'b1) $display("broken at %0d ns: %0s", $time, rule);
    endtask

    task press(input [9:0] pins, input [15:0] wanted);
        begin
            {fire, sw, up, down, left, right} = pins;
            #200 check(`SYSTEM.buttons == wanted, "each button sets its own bit");
        end
    endtask

    time    started;
    integer i;

    initial begin
        #100 check(`SYSTEM.rst && !led[0], "reset holds until the clock has locked");
        #300 check(!`SYSTEM.rst && led == 4'b0001, "it then starts by itself");
        check(`SYSTEM.PROFILE == `WANTED_PROFILE, "the profile is the table's");
        check(`SYSTEM.dac_bits == DAC, "the GPU dithers for this DAC");
        for (i = 0; i < `HELD_HIGH; i = i + 1)
            check(held_high[i], "the board's other chips are left in peace");

        @(posedge `SYSTEM.clk) started = $time;
        @(posedge `SYSTEM.clk) check($time - started == 20, "the system runs at 50 MHz");

        press(10'h008, `SYS_BUTTON_UP);
        press(10'h004, `SYS_BUTTON_DOWN);
        press(10'h002, `SYS_BUTTON_LEFT);
        press(10'h001, `SYS_BUTTON_RIGHT);
        press(10'h010, `SYS_BUTTON_A);
        press(10'h020, `SYS_BUTTON_B);
        press(10'h040, `SYS_BUTTON_START);
        press(10'h080, `SYS_BUTTON_SELECT);
        if (`FIRE_BUTTONS > 0) press(10'h100, `SYS_BUTTON_A);
        if (`FIRE_BUTTONS > 1) press(10'h200, `SYS_BUTTON_B);

`ifndef kakel_ulx3s
        force `SYSTEM.vga_red = 8'h80;
        force `SYSTEM.vga_green = 8'h40;
        force `SYSTEM.vga_blue = 8'hc0;
        force `SYSTEM.vga_hsync_n = 1'b0;
        #1 check(vga_r == 8'h80 >> 8 - DAC[11:8] && vga_g == 8'h40 >> 8 - DAC[7:4] &&
                 vga_b == 8'hc0 >> 8 - DAC[3:0], "the DAC takes the top bits of each colour");
        check(!vga_hs && vga_vs, "each sync reaches its own pin");
`endif

        ps2_clk = 1'b0;
        #1 check(!`SYSTEM.ps2_clock && `SYSTEM.ps2_data, "the keyboard's clock reaches it");
        ps2_data = 1'b0;
        #1 check(!`SYSTEM.ps2_data, "the keyboard's data reaches it");

        uart_rx = 1'b0;
        force `SYSTEM.uart_tx = 1'b0;
        force `SYSTEM.trapped = 1'b1;
        #1 check(!`SYSTEM.uart_rx && !uart_tx, "the UART's pins reach it");
        check(led[3:2] == 2'b01, "a trap lights its LED");
        force `SYSTEM.loading = 1'b1;
        #1 check(led[3], "the loader lights its LED");

        repeat (32) begin
            check(!led[1], "the frame LED is dark for 32 frames");
            force `SYSTEM.vga_vsync_n = 1'b0;
            #40 force `SYSTEM.vga_vsync_n = 1'b1;
            #40;
        end
        check(led[1], "the frame LED then lights");

        reset_button = 1'b1;
        #200 check(`SYSTEM.rst, "the reset button resets");
        reset_button = 1'b0;
        #200 check(!`SYSTEM.rst, "the system starts again when it is let go");
        $display("finished");
        $finish;
    end

    initial #100000 $finish;
endmodule
`default_nettype wire
