// Works a board's top from its pins, and watches what reaches the system. Prints "finished", after
// a line for each rule that was broken. A time unit is a nanosecond.
`default_nettype none
`include "kakel_defs.vh"
`define SYSTEM top.board.system
module board_bench;
    reg        clk = 1'b0, reset_button = 1'b0, uart_rx = 1'b1;
    reg        up = 1'b0, down = 1'b0, left = 1'b0, right = 1'b0, centre = 1'b0;
    reg  [3:0] sw = 4'd0;
    wire       uart_tx, vga_hs, vga_vs;
    wire [2:0] led;

    localparam [11:0] DAC = `WANTED_DAC;
    wire [DAC[11:8]-1:0] vga_r;
    wire [DAC[7:4]-1:0]  vga_g;
    wire [DAC[3:0]-1:0]  vga_b;

    always #5 clk = !clk;

`ifdef kakel_nexys3
    kakel_nexys3 top (.rst(reset_button),
`else
    kakel_nexys_a7 top (.rst_n(!reset_button), .btn_c(centre),
`endif
        .clk(clk), .btn_u(up), .btn_d(down), .btn_l(left), .btn_r(right), .sw(sw), .led(led),
        .uart_rx(uart_rx), .uart_tx(uart_tx),
        .vga_r(vga_r), .vga_g(vga_g), .vga_b(vga_b), .vga_hs(vga_hs), .vga_vs(vga_vs));

    task check(input holds, input [8*60:1] rule);
        if (holds !== 1'b1) $display("broken at %0d ns: %0s", $time, rule);
    endtask

    task press(input [8:0] pins, input [15:0] wanted);
        begin
            {centre, sw, up, down, left, right} = pins;
            #100 check(`SYSTEM.buttons == wanted, "each button sets its own bit");
        end
    endtask

    time started;

    initial begin
        check(`SYSTEM.PROFILE == `WANTED_PROFILE, "the profile is the table's");
        #100 check(`SYSTEM.rst && !led[0], "reset holds until the clock has locked");
        #200 check(!`SYSTEM.rst && led == 3'b001, "it then starts by itself");
        check(`SYSTEM.dac_bits == DAC, "the GPU dithers for this DAC");

        @(negedge vga_hs) started = $time;
        @(negedge vga_hs) check($time - started == 32000, "a VGA line takes 32 microseconds");

        press(9'h008, `SYS_BUTTON_UP);
        press(9'h004, `SYS_BUTTON_DOWN);
        press(9'h002, `SYS_BUTTON_LEFT);
        press(9'h001, `SYS_BUTTON_RIGHT);
        press(9'h010, `SYS_BUTTON_A);
        press(9'h020, `SYS_BUTTON_B);
        press(9'h040, `SYS_BUTTON_START);
        press(9'h080, `SYS_BUTTON_SELECT);
`ifndef kakel_nexys3
        press(9'h100, `SYS_BUTTON_A);
`endif

        force `SYSTEM.vga_red = 8'h80;
        force `SYSTEM.vga_green = 8'h40;
        force `SYSTEM.vga_blue = 8'hc0;
        #1 check(vga_r == 8'h80 >> 8 - DAC[11:8] && vga_g == 8'h40 >> 8 - DAC[7:4] &&
                 vga_b == 8'hc0 >> 8 - DAC[3:0], "the DAC takes the top bits of each colour");

        uart_rx = 1'b0;
        force `SYSTEM.uart_tx = 1'b0;
        force `SYSTEM.trapped = 1'b1;
        #1 check(!`SYSTEM.uart_rx && !uart_tx, "the UART's pins reach it");
        check(led[2], "a trap lights its LED");

        repeat (32) begin
            check(!led[1], "the frame LED is dark for 32 frames");
            force `SYSTEM.vga_vsync_n = 1'b0;
            #100 check(!vga_vs, "vertical sync reaches its pin");
            force `SYSTEM.vga_vsync_n = 1'b1;
            #100;
        end
        check(led[1], "the frame LED then lights");

        reset_button = 1'b1;
        #100 check(`SYSTEM.rst, "the reset button resets");
        $display("finished");
        $finish;
    end

    initial #1000000 $finish;
endmodule
`default_nettype wire
