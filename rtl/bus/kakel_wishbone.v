// A Wishbone B4 slave, classic or pipelined, that drives kakel_gpu's bus on the GPU's clock. It
// takes one access at a time and adds a clock to each. docs/embedding/buses.md is its manual.
`default_nettype none
module kakel_wishbone (
    input  wire        clk, rst,

    input  wire        wb_cyc, wb_stb, wb_we,
    input  wire [19:2] wb_adr,
    input  wire [3:0]  wb_sel,
    input  wire [31:0] wb_dat_w,
    output wire [31:0] wb_dat_r,
    output wire        wb_ack,
    output wire        wb_stall,  // a classic master leaves it open

    output reg         bus_valid,
    output reg  [19:2] bus_address,
    output reg  [3:0]  bus_write_mask,
    output reg  [31:0] bus_write_data,
    input  wire        bus_ready,
    input  wire [31:0] bus_read_data
);
    // A master may drop its cycle, but the GPU must finish the access. That answer goes to nobody.
    reg abandoned;

    assign wb_stall = bus_valid;
    assign wb_ack   = bus_ready && wb_cyc && !abandoned;
    assign wb_dat_r = bus_read_data;

    always @(posedge clk) begin
        if (bus_valid) begin
            if (bus_ready) bus_valid <= 1'b0;
            if (!wb_cyc)   abandoned <= 1'b1;
        end else if (wb_cyc && wb_stb) begin
            bus_valid      <= 1'b1;
            bus_address    <= wb_adr;
            bus_write_mask <= wb_we ? wb_sel : 4'd0;
            bus_write_data <= wb_dat_w;
            abandoned      <= 1'b0;
        end

        if (rst) bus_valid <= 1'b0;
    end
endmodule
`default_nettype wire
