// The sprite table: a RAM for each of a sprite's four words, so that the scan reads a whole sprite
// in one clock. The outputs hold until the next read.
`include "kakel_defs.vh"
`default_nettype none
module gpu_sprite_table (
    input  wire        clk,

    input  wire [3:0]  host_table,  // which of the sprite's words
    input  wire [7:0]  host_index,
    input  wire [3:0]  host_write_mask,
    input  wire [31:0] host_write_data,

    input  wire        table_valid,
    input  wire [7:0]  table_index,
    output wire [31:0] table_position, table_size, table_image, table_style
);
    // With no host reads each RAM is simple dual-port, and fits half a Spartan-6 block.
    /* verilator lint_off PINCONNECTEMPTY */
    kakel_ram #(.ADDRESS_BITS(8)) position (
        .clk(clk),
        .a_enable(host_table[`GPU_SPRITE_POSITION / 4]), .a_address(host_index),
        .a_write_mask(host_write_mask), .a_write_data(host_write_data), .a_read_data(),
        .b_enable(table_valid), .b_address(table_index), .b_read_data(table_position)
    );
    kakel_ram #(.ADDRESS_BITS(8)) size (
        .clk(clk),
        .a_enable(host_table[`GPU_SPRITE_SIZE / 4]), .a_address(host_index),
        .a_write_mask(host_write_mask), .a_write_data(host_write_data), .a_read_data(),
        .b_enable(table_valid), .b_address(table_index), .b_read_data(table_size)
    );
    kakel_ram #(.ADDRESS_BITS(8)) image (
        .clk(clk),
        .a_enable(host_table[`GPU_SPRITE_IMAGE / 4]), .a_address(host_index),
        .a_write_mask(host_write_mask), .a_write_data(host_write_data), .a_read_data(),
        .b_enable(table_valid), .b_address(table_index), .b_read_data(table_image)
    );
    kakel_ram #(.ADDRESS_BITS(8)) style (
        .clk(clk),
        .a_enable(host_table[`GPU_SPRITE_STYLE / 4]), .a_address(host_index),
        .a_write_mask(host_write_mask), .a_write_data(host_write_data), .a_read_data(),
        .b_enable(table_valid), .b_address(table_index), .b_read_data(table_style)
    );
    /* verilator lint_on PINCONNECTEMPTY */
endmodule
`default_nettype wire
