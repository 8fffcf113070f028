// An AXI4-Lite slave that drives kakel_gpu's bus on the GPU's clock, one access at a time. A master
// holds its request until READY, so READY waits for the GPU and no request is stored. No AXI output
// depends on an input of the same clock. docs/embedding/buses.md is its manual.
`default_nettype none
module kakel_axi4_lite (
    input  wire        clk, rst,  // rst is ARESETn inverted

    /* verilator lint_off UNUSED */  // the strobes choose the bytes, not the low bits
    input  wire [19:0] s_axi_awaddr, s_axi_araddr,
    /* verilator lint_on UNUSED */
    input  wire        s_axi_awvalid, s_axi_wvalid, s_axi_arvalid,
    output wire        s_axi_awready, s_axi_wready, s_axi_arready,
    input  wire [31:0] s_axi_wdata,
    input  wire [3:0]  s_axi_wstrb,
    output reg         s_axi_bvalid, s_axi_rvalid,
    input  wire        s_axi_bready, s_axi_rready,
    output wire [1:0]  s_axi_bresp, s_axi_rresp,
    output reg  [31:0] s_axi_rdata,

    output wire        bus_valid,
    output wire [19:2] bus_address,
    output wire [3:0]  bus_write_mask,
    output wire [31:0] bus_write_data,
    input  wire        bus_ready,
    input  wire [31:0] bus_read_data
);
    localparam [1:0] OKAY = 2'b00;

    reg writing, reading;

    assign bus_valid      = writing || reading;
    assign bus_address    = writing ? s_axi_awaddr[19:2] : s_axi_araddr[19:2];
    assign bus_write_mask = writing ? s_axi_wstrb : 4'd0;
    assign bus_write_data = s_axi_wdata;

    assign s_axi_awready = writing && bus_ready;
    assign s_axi_wready  = s_axi_awready;
    assign s_axi_arready = reading && bus_ready;
    assign s_axi_bresp   = OKAY;
    assign s_axi_rresp   = OKAY;

    always @(posedge clk) begin
        // A response holds its own side back for at least a clock, so neither starves the other.
        if (!bus_valid) begin
            if (s_axi_awvalid && s_axi_wvalid && !s_axi_bvalid) writing <= 1'b1;
            else if (s_axi_arvalid && !s_axi_rvalid)            reading <= 1'b1;
        end

        if (s_axi_bready) s_axi_bvalid <= 1'b0;
        if (s_axi_rready) s_axi_rvalid <= 1'b0;

        if (s_axi_awready) begin
            writing      <= 1'b0;
            s_axi_bvalid <= 1'b1;
        end
        if (s_axi_arready) begin
            reading      <= 1'b0;
            s_axi_rvalid <= 1'b1;
            s_axi_rdata  <= bus_read_data;
        end

        if (rst) {writing, reading, s_axi_bvalid, s_axi_rvalid} <= 4'd0;
    end
endmodule
`default_nettype wire
