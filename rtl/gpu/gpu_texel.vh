// Included in each module that reads packed texels.

// The texel that starts at bit `position` of a word. A texel never straddles its own size, which
// makes this far smaller than a shifter.
function [7:0] texel_of(input [31:0] word, input [4:0] position, input [1:0] bpp);
    reg [7:0] eight;
    reg [3:0] four;
    reg [1:0] two;
    begin
        eight = word[{position[4:3], 3'd0} +: 8];
        if (bpp == `GPU_BPP_8)
            texel_of = eight;
        else begin
            four = eight[{position[2], 2'd0} +: 4];
            two  = four[{position[1], 1'd0} +: 2];
            texel_of = bpp == `GPU_BPP_4 ? {4'd0, four}
                     : bpp == `GPU_BPP_2 ? {6'd0, two}
                     : {7'd0, two[position[0]]};
        end
    end
endfunction

// {word address, bit position} of texel `number` of the image that starts at word `start`.
function [20:0] texel_address(input [15:0] start, input [20:0] number, input [1:0] bpp);
    texel_address = {start, 5'd0} + (number << bpp);
endfunction
