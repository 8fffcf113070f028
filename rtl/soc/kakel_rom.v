// The boot ROM, in one block RAM. Data comes one clock after the address.
`default_nettype none
module kakel_rom (
    input  wire        clk,
    input  wire        enable,
    input  wire [10:2] address,
    output reg  [31:0] data
);
    (* rom_style = "block" *)
    reg [31:0] words [0:511];

    initial begin
        `include "soc/kakel_boot_rom.vh"
    end

    always @(posedge clk)
        if (enable)
            data <= words[address];
endmodule
`default_nettype wire
