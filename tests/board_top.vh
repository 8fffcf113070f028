// For a bench: the top that the macro of its name picks, as `top`, with its oscillator and its pins.
// DAC_BITS is the board's, such as 'h444, and TOP_PARAMETERS is empty or a list that starts with #.
localparam [11:0] DAC = `DAC_BITS;

reg        clk = 1'b0, reset_button = 1'b0, uart_rx = 1'b1, ps2_clk = 1'b1, ps2_data = 1'b1;
reg        up = 1'b0, down = 1'b0, left = 1'b0, right = 1'b0;
reg  [1:0] fire = 2'd0;  // the buttons for A and B, where there are any
reg  [3:0] sw = 4'd0;
wire       uart_tx, vga_hs, vga_vs;
wire [3:0] led;
wire [3:0] gpdi_dp;
wire [4:0] held_high;    // `HELD_HIGH of these are pins

wire [DAC[11:8]-1:0] vga_r;
wire [DAC[7:4]-1:0]  vga_g;
wire [DAC[3:0]-1:0]  vga_b;

`ifdef kakel_nexys3
`define FIRE_BUTTONS 0
`define HELD_HIGH 5
kakel_nexys3 `TOP_PARAMETERS top (
    .rst(reset_button), .ram_ce_n(held_high[0]), .flash_ce_n(held_high[1]),
    .mem_oe_n(held_high[2]), .mem_we_n(held_high[3]), .spi_cs_n(held_high[4]),
`elsif kakel_nexys4
`define FIRE_BUTTONS 1
`define HELD_HIGH 1
kakel_nexys4 `TOP_PARAMETERS top (.rst_n(!reset_button), .btn_c(fire[0]), .ram_ce_n(held_high[0]),
`elsif kakel_nexys_a7
`define FIRE_BUTTONS 1
`define HELD_HIGH 0
kakel_nexys_a7 `TOP_PARAMETERS top (.rst_n(!reset_button), .btn_c(fire[0]),
`elsif kakel_basys3
`define FIRE_BUTTONS 0
`define HELD_HIGH 0
kakel_basys3 `TOP_PARAMETERS top (.rst(reset_button),
`elsif kakel_ulx3s
`define FIRE_BUTTONS 2
`define HELD_HIGH 3
kakel_ulx3s `TOP_PARAMETERS top (
    .rst_n(!reset_button), .btn_f1(fire[0]), .btn_f2(fire[1]), .wifi_en(1'b1),
    .wifi_gpio0(held_high[0]), .ps2_clk_pu(held_high[1]), .ps2_data_pu(held_high[2]),
`endif
    .clk(clk), .btn_u(up), .btn_d(down), .btn_l(left), .btn_r(right), .sw(sw), .led(led),
    .ps2_clk(ps2_clk), .ps2_data(ps2_data), .uart_rx(uart_rx), .uart_tx(uart_tx),
`ifdef kakel_ulx3s
    .gpdi_dp(gpdi_dp));

always #20 clk = !clk;
`else
    .vga_r(vga_r), .vga_g(vga_g), .vga_b(vga_b), .vga_hs(vga_hs), .vga_vs(vga_vs));

always #5 clk = !clk;
`endif
