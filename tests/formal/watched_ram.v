// A techmap for block RAMs: reads give anything, and none may meet a write. The one exception is a
// port that reads as it writes, on the same address wires; kakel_ram calls that read undefined.
module \$mem_v2 #(
    parameter MEMID = "", SIZE = 1, OFFSET = 0, ABITS = 1, WIDTH = 1, INIT = 0,
    parameter RD_PORTS = 1, RD_CLK_ENABLE = 0, RD_CLK_POLARITY = 0, RD_TRANSPARENCY_MASK = 0,
    parameter RD_COLLISION_X_MASK = 0, RD_WIDE_CONTINUATION = 0, RD_CE_OVER_SRST = 0,
    parameter RD_ARST_VALUE = 0, RD_SRST_VALUE = 0, RD_INIT_VALUE = 0,
    parameter WR_PORTS = 1, WR_CLK_ENABLE = 0, WR_CLK_POLARITY = 0, WR_PRIORITY_MASK = 0,
    parameter WR_WIDE_CONTINUATION = 0,
    parameter _TECHMAP_BITS_CONNMAP_ = 1,
    parameter _TECHMAP_CONNMAP_RD_ADDR_ = 0, _TECHMAP_CONNMAP_WR_ADDR_ = 0
) (
    input  wire [RD_PORTS-1:0]       RD_CLK, RD_EN, RD_ARST, RD_SRST,
    input  wire [RD_PORTS*ABITS-1:0] RD_ADDR,
    output wire [RD_PORTS*WIDTH-1:0] RD_DATA,
    input  wire [WR_PORTS-1:0]       WR_CLK,
    input  wire [WR_PORTS*WIDTH-1:0] WR_EN, WR_DATA,
    input  wire [WR_PORTS*ABITS-1:0] WR_ADDR
);
    localparam WIRES = ABITS * _TECHMAP_BITS_CONNMAP_;

    assign RD_DATA = $anyseq;

    reg     clash;
    integer r, w;
    always @* begin
        clash = 1'b0;
        for (r = 0; r < RD_PORTS; r = r + 1)
            for (w = 0; w < WR_PORTS; w = w + 1)
                if (_TECHMAP_CONNMAP_RD_ADDR_[r*WIRES +: WIRES]
                    != _TECHMAP_CONNMAP_WR_ADDR_[w*WIRES +: WIRES])
                    if (RD_EN[r] && WR_EN[w*WIDTH +: WIDTH] != 0
                        && RD_ADDR[r*ABITS +: ABITS] == WR_ADDR[w*ABITS +: ABITS])
                        clash = 1'b1;
        if (!$initstate) assert(!clash);
    end
endmodule
