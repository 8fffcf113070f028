// Every bridge in front of one GPU, for bridges.py. +bridge=N picks the one that is connected. The
// clocks and the picture stay in Verilog, so that Python sleeps through a frame.
//
// Under Verilator, cocotb wakes after an edge has had its effects. So Python runs on the falling
// edge, and is shown what the bridge put out at the rising one, as a real master would be.
`include "kakel_defs.vh"
`default_nettype none
module bridges_bench;
    localparam WISHBONE = 0, AXI = 1, PORT_8 = 2;  // and then the wide port

    /* verilator lint_off UNUSED */  // Python reads them
    /* verilator lint_off UNDRIVEN */  // or drives them
    reg        rst = 1'b1, mastering = 1'b1, capturing = 1'b0, captured = 1'b0;
    reg        master_clk = 1'b0;
    reg [31:0] full_clocks = 0;  // in which a write was kept waiting

    reg        wb_cyc, wb_stb, wb_we, wb_ack, wb_stall;
    reg [19:2] wb_adr;
    reg [3:0]  wb_sel;
    reg [31:0] wb_datwr, wb_datrd;

    reg [19:0] axi_awaddr, axi_araddr;
    reg        axi_awvalid, axi_wvalid, axi_arvalid, axi_bready, axi_rready;
    reg        axi_awready, axi_wready, axi_arready, axi_bvalid, axi_rvalid;
    reg [3:0]  axi_wstrb;
    reg [31:0] axi_wdata, axi_rdata;
    reg [1:0]  axi_bresp, axi_rresp;

    reg        port_write, port_irq;
    reg [2:0]  port_register;
    reg [15:0] port_write_data, port_read_data;
    /* verilator lint_on UNDRIVEN */
    /* verilator lint_on UNUSED */

    reg       clk = 1'b0, port_clk = 1'b0;
    reg [1:0] bridge;
    integer   frame;

    initial begin
        if (!$value$plusargs("bridge=%d", bridge)) $stop;
        frame = $fopen("frame.txt", "w");
    end

    initial forever #10 begin
        clk = !clk;
        if (mastering && bridge < PORT_8) master_clk = !clk;
    end

    initial #1 while (bridge >= PORT_8) #(mastering ? 14 : 1000) begin
        port_clk = !port_clk;
        if (mastering) master_clk = !port_clk;
    end

    wire [3:0]  valids;
    wire [19:2] addresses [0:3];
    wire [3:0]  masks [0:3];
    wire [31:0] words [0:3];
    wire [31:0] bus_read_data;
    wire        bus_ready, irq, vga_vsync_n, vga_visible;
    wire [23:0] colour;

`define GPU_SIDE(n) .clk(clk), .rst(rst), .bus_valid(valids[n]), .bus_address(addresses[n]), \
    .bus_write_mask(masks[n]), .bus_write_data(words[n]), \
    .bus_ready(bus_ready && bridge == n), .bus_read_data(bus_read_data)

    wire [33:0] wishbone_outputs;
    wire [40:0] axi_outputs;
    wire [15:0] port_outputs [0:1];
    wire [1:0]  port_irqs;

    kakel_wishbone wishbone (
        .wb_cyc(wb_cyc), .wb_stb(wb_stb), .wb_we(wb_we), .wb_adr(wb_adr), .wb_sel(wb_sel),
        .wb_dat_w(wb_datwr), .wb_dat_r(wishbone_outputs[31:0]), .wb_ack(wishbone_outputs[32]),
        .wb_stall(wishbone_outputs[33]), `GPU_SIDE(WISHBONE)
    );

    kakel_axi4_lite axi4_lite (
        .s_axi_awaddr(axi_awaddr), .s_axi_araddr(axi_araddr), .s_axi_wdata(axi_wdata),
        .s_axi_wstrb(axi_wstrb), .s_axi_awvalid(axi_awvalid), .s_axi_wvalid(axi_wvalid),
        .s_axi_arvalid(axi_arvalid), .s_axi_bready(axi_bready), .s_axi_rready(axi_rready),
        .s_axi_awready(axi_outputs[40]), .s_axi_wready(axi_outputs[39]),
        .s_axi_arready(axi_outputs[38]), .s_axi_bvalid(axi_outputs[37]),
        .s_axi_rvalid(axi_outputs[36]), .s_axi_bresp(axi_outputs[35:34]),
        .s_axi_rresp(axi_outputs[33:32]), .s_axi_rdata(axi_outputs[31:0]), `GPU_SIDE(AXI)
    );

    /* verilator lint_off PINCONNECTEMPTY */
    genvar wide;
    generate
        for (wide = 0; wide < 2; wide = wide + 1) begin : simple
            kakel_simple_port #(.WIDTH(8 << wide)) port (
                .port_clk(port_clk), .port_rst(rst), .port_register(port_register),
                .port_write(port_write), .port_write_data(port_write_data[0 +: 8 << wide]),
                .port_read_data(port_outputs[wide][0 +: 8 << wide]), .port_busy(), .port_lost(),
                .port_irq(port_irqs[wide]), .irq(irq), `GPU_SIDE(PORT_8 + wide)
            );
        end
    endgenerate
    assign port_outputs[0][15:8] = 8'd0;

    kakel_gpu gpu (
        .clk(clk), .rst(rst), .dac_bits(12'h888),
        .bus_valid(valids[bridge]), .bus_address(addresses[bridge]),
        .bus_write_mask(masks[bridge]), .bus_write_data(words[bridge]),
        .bus_ready(bus_ready), .bus_read_data(bus_read_data), .irq(irq),
        .vga_red(colour[23:16]), .vga_green(colour[15:8]), .vga_blue(colour[7:0]),
        .vga_hsync_n(), .vga_vsync_n(vga_vsync_n), .vga_visible(vga_visible)
    );
    /* verilator lint_on PINCONNECTEMPTY */

    always @(posedge port_clk)
        {port_irq, port_read_data} <= {port_irqs[bridge[0]], port_outputs[bridge[0]]};

    reg     waited = 1'b0, in_frame = 1'b0;
    integer half_pixels = 0, mastered_clocks = 0;

    always @(posedge clk) begin
        {wb_stall, wb_ack, wb_datrd} <= wishbone_outputs;
        {axi_awready, axi_wready, axi_arready, axi_bvalid, axi_rvalid, axi_bresp, axi_rresp,
         axi_rdata} <= axi_outputs;

        waited <= valids[bridge] && masks[bridge] != 4'd0 && !bus_ready;
        if (waited && !bus_ready) full_clocks <= full_clocks + 1;

        if (mastering) mastered_clocks <= mastered_clocks + 1;
        if (mastered_clocks == 100000 || $time > 60000000) begin
            $display("the bus hung, or no frame came");
            $finish;
        end

        if (capturing && !vga_vsync_n) in_frame <= 1'b1;
        if (in_frame && vga_visible && !captured) begin
            if (half_pixels[0]) $fwrite(frame, "%h\n", colour);
            half_pixels <= half_pixels + 1;
            if (half_pixels == 2 * `GPU_WIDTH * `GPU_HEIGHT - 1) begin
                $fclose(frame);
                captured <= 1'b1;
            end
        end
    end
endmodule
`default_nettype wire
