// Loads the raw images of `kakel pack --profile small`, and prints the first words of MAP, TILE and
// SPRITE as the bus reads them.
`default_nettype none
`include "kakel_defs.vh"
module art_bench;
    reg clk = 0, rst = 1, valid = 0;
    reg [17:0] address = 0;
    wire ready;
    wire [31:0] word;
    always #10 clk = !clk;

    kakel_gpu #(
        .MAP_BYTES(`PROFILE_SMALL_MAP_BYTES), .MAP_FILE("art_map.mem"),
        .TILE_BYTES(`PROFILE_SMALL_TILE_BYTES), .TILE_FILE("art_tile.mem"),
        .SPRITE_BYTES(`PROFILE_SMALL_SPRITE_BYTES), .SPRITE_FILE("art_sprite.mem"),
        .PALETTE_FILE("art_palette.mem")
    ) gpu (
        .clk(clk), .rst(rst), .dac_bits(12'h888),
        .bus_valid(valid), .bus_address(address), .bus_write_mask(4'd0), .bus_write_data(32'd0),
        .bus_ready(ready), .bus_read_data(word)
    );

    task print_words(input [31:0] memory);
        integer i;
        for (i = 0; i < 16; i = i + 1) begin
            address <= memory / 4 + i;
            valid <= 1;
            @(posedge clk);
            while (!ready) @(posedge clk);
            $display("%08x", word);
            valid <= 0;
            @(posedge clk);
        end
    endtask

    initial begin
        repeat (4) @(posedge clk);
        rst <= 0;
        print_words(`GPU_MAP_MEMORY);
        print_words(`GPU_TILE_MEMORY);
        print_words(`GPU_SPRITE_MEMORY);
        $finish;
    end
endmodule
`default_nettype wire
