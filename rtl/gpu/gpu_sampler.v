// Turns (u, v) into a pixel, for every kind of layer. It takes one a clock, has a latency of nine,
// and never stalls. A stage's inputs carry its name:
//
//     even  edge   apply the edge modes          odd  cell   multiply out the line of the map
//     even  index  address the map               odd  map    read MAP
//     even  entry  decode the cell               odd  texel  address the texel
//     even  tile   read TILE                     odd  hold   keep the word, which comes late
//     even  colour take the texel from it; add the palette and depth
//
// A bitmap goes the same way: its "cell" is the texel's number, and what MAP says is ignored.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_sampler (
    input  wire              clk,
    input  wire              active,  // low stops the clock for every stage

    // The registers of the layer in the even stages, and of the one in the odd stages. Each has
    // bits that are reserved, or that matter only to the other stages.
    /* verilator lint_off UNUSED */
    input  wire [31:0]       even_control, even_size, even_map,
    input  wire [31:0]       odd_control, odd_stride, odd_texels,
    /* verilator lint_on UNUSED */

    input  wire              even_is_table,   // of a warp: it goes no further than its cell

    input  wire              edge_valid,
    input  wire [15:0]       edge_u, edge_v,  // texels, signed

    output reg               map_valid,
    output reg  [15:0]       map_address,     // words
    input  wire [31:0]       entry_word,
    output reg               entry_valid,
    output wire [1:0]        entry_low_index,
    output wire [1:0]        entry_mirrored,  // {v, u}
    output reg               tile_valid,
    output reg  [15:0]       tile_address,    // words
    input  wire [31:0]       hold_word,

    output reg  [`GPU_PIXEL] pixel
);
    `include "gpu/gpu_texel.vh"

    // {is mirrored, is inside, the coordinate within the layer}
    function [14:0] apply_edge(input [15:0] c, input [12:0] last, input [1:0] mode);
        reg mirrored;
        case (mode)
            `GPU_EDGE_CLEAR:  apply_edge = {1'b0, c <= {3'd0, last}, c[12:0]};
            `GPU_EDGE_CLAMP:  apply_edge = {2'b01, c[15] ? 13'd0
                                                 : c <= {3'd0, last} ? c[12:0] : last};
            `GPU_EDGE_REPEAT: apply_edge = {2'b01, c[12:0] & last};
            `GPU_EDGE_MIRROR: begin
                mirrored   = |(c[13:0] & ~{1'b0, last} & {last, 1'b1});
                apply_edge = {mirrored, 1'b1, (c[12:0] ^ {13{mirrored}}) & last};
            end
        endcase
    endfunction

    function [12:0] in_cells(input [12:0] c, input [1:0] tiles);
        in_cells = tiles == `GPU_TILES_NONE ? c : c >> 3 >> tiles;
    endfunction

    function [15:0] in_words(input [17:0] index, input [1:0] cells);
        in_words = cells == `GPU_CELLS_8  ? index[17:2]
                 : cells == `GPU_CELLS_16 ? index[16:1]
                 : index[15:0];
    endfunction

    // `place` is {j, i}: v and u within a tile of 32, of which a smaller tile uses the low bits.
    function [20:0] tile_texel(input [14:0] tile, input [9:0] place, input [2:0] orientation,
                               input [1:0] tiles);
        reg [4:0] i, j;
        begin
            i = place[4:0] ^ {5{|(orientation & `GPU_FLIP_X)}};
            j = place[9:5] ^ {5{|(orientation & `GPU_FLIP_Y)}};
            if (|(orientation & `GPU_TRANSPOSE))
                {j, i} = {i, j};
            case (tiles)
                `GPU_TILES_8:  tile_texel = {tile, j[2:0], i[2:0]};
                `GPU_TILES_16: tile_texel = {tile[12:0], j[3:0], i[3:0]};
                default:       tile_texel = {tile[10:0], j, i};
            endcase
        end
    endfunction

    reg        cell_valid, index_valid, texel_valid, hold_valid, colour_valid;
    reg [12:0] cell_u, cell_v;
    reg [20:0] index_line;
    reg [12:0] index_column;
    reg [1:0]  cell_mirrored;
    reg [9:0]  index_place;
    reg [1:0]  index_mirrored;
    // {mirrored, the cell's number}, but a tile's place takes over bits 11:2 of the number.
    reg [22:0] map_where, entry_where;
    reg [20:0] texel_where;
    /* verilator lint_off UNUSED */                  // reserved bits, and TILE's top one
    reg [31:0] texel_cell;                           // as a GPU_CELL32
    /* verilator lint_on UNUSED */
    reg [4:0]  tile_position, hold_position, colour_position;
    reg [11:0] tile_style, hold_style, colour_style; // {depth, first colour}
    reg [31:0] colour_word;

    assign entry_low_index = entry_where[1:0];
    assign entry_mirrored  = entry_where[22:21];

    // The stages run from last to first, in a block on each side of each RAM.
    task advance_from_tile;
        reg [7:0] texel;
        begin
            pixel <= 1 << `GPU_PIXEL_CLEAR;
            if (colour_valid) begin
                texel = texel_of(colour_word, colour_position,
                                 even_control[`GPU_LAYER_CONTROL_BPP]);
                pixel <= {texel == 8'd0 && !even_control[`GPU_LAYER_CONTROL_OPAQUE],
                          colour_style[11:9], colour_style[8:0] + {1'b0, texel}};
            end

            colour_valid <= hold_valid;
            if (hold_valid) begin
                colour_word     <= hold_word;
                colour_position <= hold_position;
                colour_style    <= hold_style;
            end

            hold_valid <= tile_valid;
            if (tile_valid) begin
                hold_position <= tile_position;
                hold_style    <= tile_style;
            end
        end
    endtask

    always @(posedge clk)
        if (active) advance_from_tile;

    task advance_from_map;
        reg [20:0] number;
        reg [15:0] narrow;
        reg [31:0] wide;
        reg [8:0]  first_colour;
        begin
            tile_valid <= texel_valid;
            if (texel_valid) begin
                if (odd_control[`GPU_LAYER_CONTROL_TILES] == `GPU_TILES_NONE)
                    number = texel_where;
                else
                    number = tile_texel(texel_cell[14:0], texel_where[11:2],
                                        texel_cell[`GPU_CELL32_ORIENTATION],
                                        odd_control[`GPU_LAYER_CONTROL_TILES]);
                number = texel_address(odd_texels[`GPU_LAYER_TEXELS_WORD], number,
                                       odd_control[`GPU_LAYER_CONTROL_BPP]);
                {tile_address, tile_position} <= number;
                first_colour = {1'b0, texel_cell[`GPU_CELL32_SUB_PALETTE]}
                            << (4'd1 << odd_control[`GPU_LAYER_CONTROL_BPP]);
                tile_style <= {texel_cell[`GPU_CELL32_PRIORITY]
                                   ? odd_control[`GPU_LAYER_CONTROL_PRIORITY_DEPTH]
                                   : odd_control[`GPU_LAYER_CONTROL_DEPTH],
                               odd_control[`GPU_LAYER_CONTROL_PALETTE] + first_colour};
            end

            texel_valid <= entry_valid && !even_is_table;
            if (entry_valid) begin
                wide = 32'd0;
                if (even_control[`GPU_LAYER_CONTROL_TILES] != `GPU_TILES_NONE)
                    case (even_control[`GPU_LAYER_CONTROL_CELLS])
                        `GPU_CELLS_8:
                            wide[`GPU_CELL32_TILE] =
                                {8'd0, entry_word[{entry_where[1:0], 3'd0} +: 8]};
                        `GPU_CELLS_16: begin
                            narrow = entry_word[{entry_where[0], 4'd0} +: 16];
                            wide[`GPU_CELL32_TILE]        = {6'd0, narrow[`GPU_CELL16_TILE]};
                            wide[`GPU_CELL32_ORIENTATION] = narrow[`GPU_CELL16_ORIENTATION];
                            wide[`GPU_CELL32_SUB_PALETTE] = {5'd0, narrow[`GPU_CELL16_SUB_PALETTE]};
                        end
                        default: wide = entry_word;
                    endcase
                texel_cell  <= wide;
                texel_where <= entry_where[20:0];
            end
        end
    endtask

    always @(posedge clk)
        if (active) advance_from_map;

    always @(posedge clk)
        if (active) begin : beside_map
            entry_valid <= map_valid;
            if (map_valid)
                entry_where <= map_where;
        end

    task advance_from_coordinates;
        reg [14:0] u, v;
        reg [20:0] index;
        begin
            map_valid <= index_valid;
            if (index_valid) begin
                index = index_line + {8'd0, index_column};
                map_address <= even_map[`GPU_LAYER_MAP_WORD]
                             + in_words(index[17:0], even_control[`GPU_LAYER_CONTROL_CELLS]);
                if (even_control[`GPU_LAYER_CONTROL_TILES] != `GPU_TILES_NONE)
                    index[11:2] = index_place;
                map_where <= {index_mirrored, index};
            end

            index_valid <= cell_valid;
            if (cell_valid) begin
                index_line     <= {8'd0, in_cells(cell_v, odd_control[`GPU_LAYER_CONTROL_TILES])}
                                * {7'd0, odd_stride[`GPU_LAYER_STRIDE_LENGTH]};
                index_column   <= in_cells(cell_u, odd_control[`GPU_LAYER_CONTROL_TILES]);
                index_place    <= {cell_v[4:0], cell_u[4:0]};
                index_mirrored <= cell_mirrored;
            end

            cell_valid <= 1'b0;
            if (edge_valid) begin
                u = apply_edge(edge_u, even_size[`GPU_LAYER_SIZE_LAST_U],
                               even_control[`GPU_LAYER_CONTROL_EDGE_U]);
                v = apply_edge(edge_v, even_size[`GPU_LAYER_SIZE_LAST_V],
                               even_control[`GPU_LAYER_CONTROL_EDGE_V]);
                cell_valid    <= u[13] && v[13];
                cell_u        <= u[12:0];
                cell_v        <= v[12:0];
                cell_mirrored <= {v[14], u[14]};
            end
        end
    endtask

    always @(posedge clk)
        if (active) advance_from_coordinates;
endmodule
`default_nettype wire
