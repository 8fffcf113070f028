// kakel_wishbone, between any master at all and a GPU that may stall for any time. A classic master
// is a pipelined one that holds its request, so one proof serves both.
module proof (
    input wire        clk, rst, wb_cyc, wb_stb, wb_we, bus_ready,
    input wire [19:2] wb_adr,
    input wire [3:0]  wb_sel,
    input wire [31:0] wb_dat_w, bus_read_data
);
    localparam STARTS_ANYWHERE = 0;
    `include "proof.vh"

    wire        wb_ack, wb_stall, bus_valid;
    wire [19:2] bus_address;
    wire [3:0]  bus_write_mask;
    wire [31:0] wb_dat_r, bus_write_data;
    kakel_wishbone bridge (.*);

    `include "bus_rules.vh"
    `GIVEN(slave_answers)

    // The GPU is owed a request until it is done. The master wants the answer unless it leaves.
    wire       accepted = wb_cyc && wb_stb && !wb_stall;
    wire [3:0] mask     = wb_we ? wb_sel : 4'd0;
    reg        owed, wanted;
    reg [53:0] request;
    always @(posedge clk) begin
        owed   <= !rst && (accepted || owed && !done);
        wanted <= !rst && (accepted || wanted && wb_cyc && !wb_ack);
        if (accepted) request <= {wb_adr, mask, mask != 0 ? wb_dat_w : 32'd0};
    end

    `PROMISE(holds_the_bus, master_holds)
    `PROMISE(makes_each_request_once, bus_valid == owed && (!owed || access == request))
    `PROMISE(stalls_only_for_the_gpu, wb_stall == owed)
    `PROMISE(answers_when_the_gpu_does, wb_ack == (wanted && wb_cyc && done))
    `PROMISE(passes_on_the_word, !wb_ack || wb_dat_r == bus_read_data)

    `INSIDE \bridge.abandoned ;
    `LEMMA(knows_who_waits, wanted == (owed && !bridge.abandoned))

    `COVER(a_write, wb_ack && bus_write_mask != 0)
    `COVER(a_read, wb_ack && bus_write_mask == 0)
    `COVER(an_answer_to_nobody, done && wb_cyc && !wb_ack)
endmodule
