// The rules of the GPU's bus, for a proof of either end to promise or to take as given.
wire [53:0] access = {bus_address, bus_write_mask, bus_write_mask != 0 ? bus_write_data : 32'd0};
wire        done   = bus_valid && bus_ready;

reg        unanswered;
reg [53:0] last_access;
always @(posedge clk) begin
    unanswered  <= bus_valid && !bus_ready && !rst;
    last_access <= access;
end

wire master_holds  = !unanswered || bus_valid && access == last_access;
wire slave_answers = !bus_ready || unanswered;
