// Prints the pins of examples/no_cpu in each clock of its first frame, as sim/pins.h packs them.
`include "kakel_defs.vh"
`default_nettype none
module no_cpu_bench;
    reg        clk = 1'b0, rst = 1'b1;
    wire [3:0] red, green, blue;
    wire       hsync_n, vsync_n;
    integer    clock = 0;

    no_cpu example (
        .clk(clk), .rst(rst),
        .vga_r(red), .vga_g(green), .vga_b(blue), .vga_hs(hsync_n), .vga_vs(vsync_n)
    );

    always #1 clk = !clk;

    always @(posedge clk) begin
        rst <= 1'b0;
        if (!rst) begin
            $display("%h", {example.gpu.vga_visible, vsync_n, hsync_n,
                            red, 4'd0, green, 4'd0, blue, 4'd0});
            clock <= clock + 1;
            if (clock == `GPU_FRAME_CLOCKS - 1) $finish;
        end
    end
endmodule
`default_nettype wire
