// The GPU's block RAMs, and the host's way into them. Every read takes one clock.
//
// MAP, TILE and SPRITE each serve two readers in a draw span. In the host window the first
// reader's port is the host's, so nothing needs an arbiter.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_memories #(
    parameter MAP_SIZE = 13, TILE_SIZE = 14, SPRITE_SIZE = 12,  // log2 of bytes
    parameter MAP_FILE = "", TILE_FILE = "", SPRITE_FILE = "", PALETTE_FILE = ""
) (
    input  wire        clk,

    input  wire        host_map, host_tile, host_sprite, host_palette_write, host_palette_read,
    input  wire [3:0]  host_table,
    /* verilator lint_off UNUSED */  // bits that only choose the memory, or wrap
    input  wire [19:0] host_address,
    /* verilator lint_on UNUSED */
    input  wire [3:0]  host_write_mask,
    input  wire [31:0] host_write_data,
    output reg  [31:0] host_read_data,  // in the next clock, and otherwise 0

    // Addresses are of words. They wrap, so a smaller memory leaves their top bits unused.
    /* verilator lint_off UNUSED */
    input  wire        map_valid_0, map_valid_1,
    input  wire [15:0] map_address_0, map_address_1,
    output wire [31:0] map_word_0, map_word_1,

    input  wire        tile_valid_0, tile_valid_1,
    input  wire [15:0] tile_address_0, tile_address_1,
    output wire [31:0] tile_word_0, tile_word_1,

    input  wire        sprite_valid_0, sprite_valid_1,
    input  wire [15:0] sprite_address_0, sprite_address_1,
    output wire [31:0] sprite_word_0, sprite_word_1,
    /* verilator lint_on UNUSED */

    input  wire        table_valid,
    input  wire [7:0]  table_index,
    output wire [31:0] table_position, table_size, table_image, table_style,

    input  wire        palette_valid,
    input  wire [8:0]  palette_index,
    output wire [31:0] palette_word
);
    reg [3:0] was_read;

    always @(posedge clk)
        was_read <= {host_palette_read, host_sprite, host_tile, host_map};

    always @* begin
        host_read_data = 32'd0;
        if (was_read != 4'd0)
            host_read_data = was_read[0] ? map_word_0
                           : was_read[1] ? tile_word_0
                           : was_read[2] ? sprite_word_0
                           : palette_word;
    end

    kakel_ram #(.ADDRESS_BITS(MAP_SIZE - 2), .INIT_FILE(MAP_FILE)) map (
        .clk(clk),
        .a_enable(host_map || map_valid_0),
        .a_address(host_map ? host_address[MAP_SIZE-1:2] : map_address_0[MAP_SIZE-3:0]),
        .a_write_mask(host_map ? host_write_mask : 4'd0),
        .a_write_data(host_write_data), .a_read_data(map_word_0),
        .b_enable(map_valid_1), .b_address(map_address_1[MAP_SIZE-3:0]), .b_read_data(map_word_1)
    );

    kakel_ram #(.ADDRESS_BITS(TILE_SIZE - 2), .INIT_FILE(TILE_FILE)) tile (
        .clk(clk),
        .a_enable(host_tile || tile_valid_0),
        .a_address(host_tile ? host_address[TILE_SIZE-1:2] : tile_address_0[TILE_SIZE-3:0]),
        .a_write_mask(host_tile ? host_write_mask : 4'd0),
        .a_write_data(host_write_data), .a_read_data(tile_word_0),
        .b_enable(tile_valid_1), .b_address(tile_address_1[TILE_SIZE-3:0]),
        .b_read_data(tile_word_1)
    );

    kakel_ram #(.ADDRESS_BITS(SPRITE_SIZE - 2), .INIT_FILE(SPRITE_FILE)) sprite (
        .clk(clk),
        .a_enable(host_sprite || sprite_valid_0),
        .a_address(host_sprite ? host_address[SPRITE_SIZE-1:2] : sprite_address_0[SPRITE_SIZE-3:0]),
        .a_write_mask(host_sprite ? host_write_mask : 4'd0),
        .a_write_data(host_write_data), .a_read_data(sprite_word_0),
        .b_enable(sprite_valid_1), .b_address(sprite_address_1[SPRITE_SIZE-3:0]),
        .b_read_data(sprite_word_1)
    );

    // The host reads on the mixer's port: a RAM with one read port needs only half an Artix block.
    /* verilator lint_off PINCONNECTEMPTY */
    kakel_ram #(.ADDRESS_BITS(9), .INIT_FILE(PALETTE_FILE)) palette (
        .clk(clk),
        .a_enable(host_palette_write), .a_address(host_address[10:2]),
        .a_write_mask(host_write_mask), .a_write_data(host_write_data), .a_read_data(),
        .b_enable(host_palette_read || palette_valid),
        .b_address(host_palette_read ? host_address[10:2] : palette_index),
        .b_read_data(palette_word)
    );
    /* verilator lint_on PINCONNECTEMPTY */

    gpu_sprite_table sprite_table (
        .clk(clk),
        .host_table(host_table), .host_index(host_address[11:4]),
        .host_write_mask(host_write_mask), .host_write_data(host_write_data),
        .table_valid(table_valid), .table_index(table_index),
        .table_position(table_position), .table_size(table_size),
        .table_image(table_image), .table_style(table_style)
    );
endmodule
`default_nettype wire
