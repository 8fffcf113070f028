// Plays +script=FILE on kakel_gpu from power-up, with one clock of reset and x on every bus input
// that is not in use. Prints what scene.c prints for the model, and stops at any x on an output.
`include "kakel_defs.vh"
module bench;
    reg         clk = 1'b0, rst = 1'b1, bus_valid = 1'b0;
    reg  [19:0] address;
    reg  [3:0]  write_mask;
    reg  [31:0] write_data;
    wire        bus_ready, irq, hsync_n, vsync_n, visible;
    wire [31:0] read_data;
    wire [23:0] colour;

    kakel_gpu gpu (
        .clk(clk), .rst(rst), .dac_bits(12'h676),
        .bus_valid(bus_valid), .bus_address(address[19:2]), .bus_write_mask(write_mask),
        .bus_write_data(write_data), .bus_ready(bus_ready), .bus_read_data(read_data), .irq(irq),
        .vga_red(colour[23:16]), .vga_green(colour[15:8]), .vga_blue(colour[7:0]),
        .vga_hsync_n(hsync_n), .vga_vsync_n(vsync_n), .vga_visible(visible)
    );

    integer clock = 0, pixels = 0;
    reg     last_irq = 1'b0;
    wire    unknown = ^{bus_ready, irq, hsync_n, vsync_n, visible, colour};

    // Ends the present clock. Inputs change between edges.
    task tick;
        begin
            if (unknown === 1'bx) begin
                $display("x at an output in clock %0d", clock);
                $finish;
            end
            if (irq != last_irq) $display("irq %0d %0d", clock, irq);
            last_irq = irq;
            if (visible && clock[0]) begin
                $display("pixel %0d %0d %h", pixels % `GPU_WIDTH, pixels / `GPU_WIDTH, colour);
                pixels = pixels + 1;
            end
            #1 clk = 1'b1;
            #1 clk = 1'b0;
            clock = clock + 1;
        end
    endtask

    reg [8*1024-1:0] path;
    reg [55:0]       access;
    integer          script, start;

    initial begin
        if ($value$plusargs("script=%s", path)) script = $fopen(path, "r");
        #1 clk = 1'b1;
        #1 {clk, rst} = 2'b00;
        while ($fscanf(script, "%d %h", start, access) == 2) begin
            while (clock < start) tick;
            {bus_valid, address, write_mask, write_data} = {1'b1, access};
            if (write_mask == 4'd0) write_data = 32'bx;
            while (bus_ready !== 1'b1) tick;
            $display("done %0d %h", clock, write_mask == 4'd0 ? read_data : 32'd0);
            tick;
            {bus_valid, address, write_mask, write_data} = {1'b0, 56'bx};
        end
        $finish;
    end
endmodule
