// A block RAM of 32-bit words: port A reads or writes bytes, port B reads. Data comes one clock
// after the address, and holds until that port's next read. Never read on B a word that A is
// writing: block RAMs differ on what that gives.
`include "kakel_ram.vh"
`default_nettype none
module kakel_ram #(
    parameter ADDRESS_BITS = 9,   // of a word address
    parameter INIT_FILE    = ""   // for $readmemh: a line for every word
) (
    input  wire                    clk,

    input  wire                    a_enable,
    input  wire [ADDRESS_BITS-1:0] a_address,
    input  wire [3:0]              a_write_mask,  // 0 to read; a write leaves a_read_data undefined
    input  wire [31:0]             a_write_data,
    output reg  [31:0]             a_read_data,

    input  wire                    b_enable,
    input  wire [ADDRESS_BITS-1:0] b_address,
    output reg  [31:0]             b_read_data
);
    (* no_rw_check, ram_style = "block" *)
    reg [31:0] words [0:(1 << ADDRESS_BITS) - 1];

    generate
        if (INIT_FILE != "") begin : loaded
            initial $readmemh(INIT_FILE, words);
        end
    endgenerate

    always @(posedge clk) begin : port_a
        // Named once and here, these cost the simulator nothing while the port is idle.
        reg [ADDRESS_BITS-1:0] address;
        reg [3:0]              mask;
        address = a_address;
        mask    = a_write_mask;

        if (a_enable) begin
            a_read_data <= words[address];
            if (mask[0]) `RAM_WRITE(words[address][7:0],   a_write_data[7:0]);
            if (mask[1]) `RAM_WRITE(words[address][15:8],  a_write_data[15:8]);
            if (mask[2]) `RAM_WRITE(words[address][23:16], a_write_data[23:16]);
            if (mask[3]) `RAM_WRITE(words[address][31:24], a_write_data[31:24]);
        end
    end

    always @(posedge clk)
        if (b_enable)
            b_read_data <= words[b_address];
endmodule
`default_nettype wire
