// kakel_axi4_lite, between any master that keeps AXI's rules and a GPU that may stall for any time.
module proof (
    input wire        clk, rst, bus_ready,
    input wire        s_axi_awvalid, s_axi_wvalid, s_axi_arvalid, s_axi_bready, s_axi_rready,
    input wire [19:0] s_axi_awaddr, s_axi_araddr,
    input wire [3:0]  s_axi_wstrb,
    input wire [31:0] s_axi_wdata, bus_read_data
);
    localparam STARTS_ANYWHERE = 0;
    `include "proof.vh"

    wire        s_axi_awready, s_axi_wready, s_axi_arready, s_axi_bvalid, s_axi_rvalid, bus_valid;
    wire [1:0]  s_axi_bresp, s_axi_rresp;
    wire [19:2] bus_address;
    wire [3:0]  bus_write_mask;
    wire [31:0] s_axi_rdata, bus_write_data;
    kakel_axi4_lite bridge (.*);

    `include "bus_rules.vh"
    `GIVEN(slave_answers)

    reg        aw_held, w_held, ar_held;
    reg [19:0] awaddr, araddr;
    reg [35:0] w;
    always @(posedge clk) begin
        aw_held <= !rst && s_axi_awvalid && !s_axi_awready;
        w_held  <= !rst && s_axi_wvalid && !s_axi_wready;
        ar_held <= !rst && s_axi_arvalid && !s_axi_arready;
        {awaddr, araddr, w} <= {s_axi_awaddr, s_axi_araddr, s_axi_wstrb, s_axi_wdata};
    end
    `GIVEN(!aw_held || s_axi_awvalid && s_axi_awaddr == awaddr)
    `GIVEN(!w_held || s_axi_wvalid && {s_axi_wstrb, s_axi_wdata} == w)
    `GIVEN(!ar_held || s_axi_arvalid && s_axi_araddr == araddr)

    wire        wrote = s_axi_awvalid && s_axi_awready, read = s_axi_arvalid && s_axi_arready;
    wire [53:0] write_access = {s_axi_awaddr[19:2], s_axi_wstrb,
                                s_axi_wstrb != 0 ? s_axi_wdata : 32'd0};

    reg        b_owed, r_owed;
    reg [31:0] word;
    always @(posedge clk) begin
        b_owed <= !rst && (wrote || b_owed && !s_axi_bready);
        r_owed <= !rst && (read || r_owed && !s_axi_rready);
        if (read) word <= bus_read_data;
    end

    // A request is due once the master has taken the last response. These count its clocks of
    // waiting, leaving out those in which the GPU stalls.
    wire write_due = s_axi_awvalid && s_axi_wvalid && !b_owed, read_due = s_axi_arvalid && !r_owed;
    wire stalled   = bus_valid && !bus_ready;
    reg [2:0] write_wait, read_wait;
    always @(posedge clk) begin
        write_wait <= rst || !write_due || wrote ? 0 : write_wait + !stalled;
        read_wait  <= rst || !read_due || read ? 0 : read_wait + !stalled;
    end

    `PROMISE(holds_the_bus, master_holds)
    `PROMISE(takes_address_and_data_together, wrote == (s_axi_wvalid && s_axi_wready))
    `PROMISE(makes_each_request_once, done == (wrote || read) && !(wrote && read))
    `PROMISE(writes_what_was_asked, !wrote || access == write_access)
    `PROMISE(reads_what_was_asked, !read || access == {s_axi_araddr[19:2], 36'd0})
    `PROMISE(responds_once_to_each, {s_axi_bvalid, s_axi_rvalid} == {b_owed, r_owed}
                                    && !(wrote && b_owed) && !(read && r_owed))
    `PROMISE(holds_the_word, !s_axi_rvalid || s_axi_rdata == word)
    `PROMISE(says_okay, {s_axi_bresp, s_axi_rresp} == 0)
    `PROMISE(starves_neither_side, write_wait <= 3 && read_wait <= 3)

    `INSIDE \bridge.writing , \bridge.reading ;
    `LEMMA(does_one_thing, !(bridge.writing && bridge.reading))
    `LEMMA(write_is_held, !bridge.writing || aw_held && w_held && !b_owed)
    `LEMMA(read_is_held, !bridge.reading || ar_held && !r_owed)
    `LEMMA(write_is_next, write_wait <= (bridge.writing ? 3 : bridge.reading ? 1 : b_owed ? 0 : 2))
    `LEMMA(read_is_next, read_wait <= (bridge.reading ? 3 : bridge.writing ? 1 : b_owed ? 2 : 0))

    `COVER(both_responses_wait, s_axi_bvalid && s_axi_rvalid)
    `COVER(a_read_after_the_longest_wait, read && read_wait == 3)
    `COVER(a_write_after_a_read, wrote && write_wait >= 2)
endmodule
