// A picture with no CPU: a title over a tilted wall of tiles. The art is in the memories from
// power-up, and a counter writes the registers once after reset.
//
//   tile.mem     two 8x8 tiles of 4 bits a pixel, then the title: 31x7, of 1 bit a pixel. Each line
//                of the file is a line of art, with its leftmost pixel in the lowest bits
//   map.mem      4x4 cells of 16 bits, which mirror each tile into a square of four
//   palette.mem  the wall's colours from entry 0, and the title's from 8
`include "kakel_defs.vh"
`default_nettype none
module no_cpu #(
    parameter MAP_FILE = "map.mem", TILE_FILE = "tile.mem", PALETTE_FILE = "palette.mem"
) (
    input  wire       clk, rst,  // 50 MHz; reset is high, and synchronous
    output wire [3:0] vga_r, vga_g, vga_b,
    output wire       vga_hs, vga_vs
);
    localparam TITLE = `GPU_LAYERS, WALL = `GPU_LAYERS + `GPU_LAYER_BYTES;
    localparam TEXEL = 65536;  // in 16.16
    // A turn of 15 degrees, at four pixels to the texel.
    localparam COSINE = 15826, SINE = 4240;
    localparam [4:0] DONE = 5'd16;

    reg  [4:0]  step;
    reg  [31:0] data;
    wire        ready;
    /* verilator lint_off UNUSED */  // the bus takes bits 19:2, and the DAC bits 7:4
    reg  [31:0] offset;
    wire [7:0]  red, green, blue;
    /* verilator lint_on UNUSED */

    always @(posedge clk)
        if (rst) step <= 5'd0;
        else if (ready) step <= step + 5'd1;

    always @* begin
        data = 32'd0;
        case (step)
            5'd0: begin
                offset = WALL + `GPU_LAYER_CONTROL;
                data[`GPU_LAYER_CONTROL_ENABLE] = 1'b1;
                data[`GPU_LAYER_CONTROL_AFFINE] = 1'b1;
                data[`GPU_LAYER_CONTROL_BPP]    = `GPU_BPP_4;
                data[`GPU_LAYER_CONTROL_CELLS]  = `GPU_CELLS_16;
                data[`GPU_LAYER_CONTROL_EDGE_U] = `GPU_EDGE_REPEAT;
                data[`GPU_LAYER_CONTROL_EDGE_V] = `GPU_EDGE_REPEAT;
            end
            5'd1: begin offset = WALL + `GPU_LAYER_SIZE;   data = {16'd31, 16'd31}; end
            5'd2: begin offset = WALL + `GPU_LAYER_STRIDE; data = 4;                end
            5'd3: begin offset = WALL + `GPU_LAYER_DU_DX;  data = COSINE;           end
            5'd4: begin offset = WALL + `GPU_LAYER_DV_DX;  data = SINE;             end
            5'd5: begin offset = WALL + `GPU_LAYER_DU_DY;  data = -SINE;            end
            5'd6: begin offset = WALL + `GPU_LAYER_DV_DY;  data = COSINE;           end
            5'd7: begin
                offset = TITLE + `GPU_LAYER_CONTROL;
                data[`GPU_LAYER_CONTROL_ENABLE]  = 1'b1;
                data[`GPU_LAYER_CONTROL_AFFINE]  = 1'b1;
                data[`GPU_LAYER_CONTROL_TILES]   = `GPU_TILES_NONE;
                data[`GPU_LAYER_CONTROL_OPAQUE]  = 1'b1;
                data[`GPU_LAYER_CONTROL_PALETTE] = 9'd8;
            end
            5'd8:  begin offset = TITLE + `GPU_LAYER_SIZE;   data = {16'd6, 16'd30};   end
            5'd9:  begin offset = TITLE + `GPU_LAYER_STRIDE; data = 32;                end
            5'd10: begin offset = TITLE + `GPU_LAYER_TEXELS; data = 64;                end
            // 16 pixels to the texel, with its corner at (72, 184).
            5'd11: begin offset = TITLE + `GPU_LAYER_DU_DX;  data = TEXEL / 16;        end
            5'd12: begin offset = TITLE + `GPU_LAYER_DV_DY;  data = TEXEL / 16;        end
            5'd13: begin offset = TITLE + `GPU_LAYER_U;      data = -72 * TEXEL / 16;  end
            5'd14: begin offset = TITLE + `GPU_LAYER_V;      data = -184 * TEXEL / 16; end
            default: begin
                offset = `GPU_DISPLAY;
                data[`GPU_DISPLAY_PICTURE] = 1'b1;
            end
        endcase
    end

    /* verilator lint_off PINCONNECTEMPTY */
    kakel_gpu #(
        .MAP_BYTES(32), .TILE_BYTES(128), .SPRITE_BYTES(16), .LAYERS(2), .SPRITES(0),
        .HAS_COPPER(0), .HAS_PERSPECTIVE(0), .HAS_WARP(0), .HAS_SPRITE_KINDS(0),
        .HAS_BLENDING(0), .HAS_WINDOWS(0), .HAS_COLLISIONS(0), .HAS_BLITTER(0),
        .MAP_FILE(MAP_FILE), .TILE_FILE(TILE_FILE), .PALETTE_FILE(PALETTE_FILE)
    ) gpu (
        .clk(clk), .rst(rst), .dac_bits(12'h444),
        .bus_valid(!rst && step != DONE), .bus_address(offset[19:2]), .bus_write_mask(4'hf),
        .bus_write_data(data), .bus_ready(ready), .bus_read_data(), .irq(),
        .vga_red(red), .vga_green(green), .vga_blue(blue),
        .vga_hsync_n(vga_hs), .vga_vsync_n(vga_vs), .vga_visible()
    );
    /* verilator lint_on PINCONNECTEMPTY */

    assign {vga_r, vga_g, vga_b} = {red[7:4], green[7:4], blue[7:4]};
endmodule
`default_nettype wire
