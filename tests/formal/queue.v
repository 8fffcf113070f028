// gpu_queue at its full size, with any master that keeps the bus's rules, and with spans, cutoffs
// and the copper's beats at any time. One access, which the solver picks, is followed through it.
`include "kakel_defs.vh"
module proof (
    input wire        clk, rst, bus_valid,
    input wire [19:2] bus_address,
    input wire [3:0]  bus_write_mask,
    input wire [31:0] bus_write_data,
    input wire [1:0]  line_clock,
    input wire        clearing, closing, drawing, before_cutoff, copper_beat, blit_taken,
    input wire        follow
);
    localparam STARTS_ANYWHERE = 0;
    `include "proof.vh"

    wire        bus_ready, queued_valid;
    wire [5:0]  blit_free;
    wire [19:2] queued_address;
    wire [3:0]  queued_write_mask;
    wire [31:0] queued_write_data;
    gpu_queue queue (.*);

    `include "bus_rules.vh"
    `GIVEN(master_holds)

    `INSIDE [5:0]  \queue.head , \queue.tail ;
    `INSIDE        \queue.read_queued ;
    `INSIDE [54:0] \queue.entries [0:`GPU_QUEUE_LENGTH - 1];

    reg        read_taken;  // the read that the bus is waiting on has entered
    reg [5:0]  waiting;     // accesses that have entered and not left
    reg [5:0]  place;       // how many of those are ahead of the followed one
    reg        followed, must_leave, must_enter, must_answer;
    reg [53:0] entry;

    // An access shows that it has entered in the clock after: a write by being done.
    wire       direct  = bus_address < `GPU_DIRECT_END / 4;
    wire       reading = unanswered && !direct && bus_write_mask == 0;
    wire       enters  = done && !direct && bus_write_mask != 0 || queue.read_queued && !read_taken;
    wire       its_turn = followed && queued_valid && place == 0;
    wire [5:0] held    = waiting + enters - queued_valid;
    wire       beat    = line_clock == 0 && !drawing && !clearing && !copper_beat;
    wire       asking  = bus_valid && !bus_ready;

    always @(posedge clk) begin
        read_taken <= queue.read_queued;
        waiting    <= held;
        place      <= (followed ? place : waiting) - queued_valid;
        followed   <= followed ? !its_turn : enters && follow;
        if (followed ? its_turn : !(enters && follow))
            entry <= {bus_address, bus_write_mask, bus_write_data};

        must_leave  <= beat && !closing && held != 0;
        must_enter  <= asking && !direct && !queue.read_queued && held < `GPU_QUEUE_LENGTH
                    && blit_free != 0;
        must_answer <= asking && (direct || queue.read_queued && held == 0 && line_clock == 3);
        if (rst) {read_taken, waiting, followed, must_leave, must_enter, must_answer} <= 0;
    end

    `PROMISE(answers_only_what_was_asked, slave_answers)
    `PROMISE(invents_nothing, !queued_valid || waiting != 0)
    `PROMISE(keeps_order_and_contents,
             !its_turn || {queued_address, queued_write_mask, queued_write_data} == entry)
    `PROMISE(overwrites_nothing, held <= `GPU_QUEUE_LENGTH)
    `PROMISE(takes_a_read_once, (!queue.read_queued || reading && !bus_ready)
                                && (!read_taken || queue.read_queued || reading && bus_ready))
    `PROMISE(answers_a_read_last, !(reading && bus_ready) || read_taken && held == 0)
    `PROMISE(uses_every_open_beat, !must_leave || queued_valid)
    `PROMISE(stalls_only_for_cause, (!must_enter || enters) && (!must_answer || bus_ready))

    // Comparing before choosing is much the easier for the solver.
    wire [`GPU_QUEUE_LENGTH - 1:0] holds_the_entry;
    for (genvar n = 0; n < `GPU_QUEUE_LENGTH; n = n + 1) begin : slots
        assign holds_the_entry[n] = queue.entries[n][53:0] == entry;
    end

    reg [4:0] slot;
    always @(posedge clk)
        if (followed ? its_turn : !(enters && follow)) slot <= queue.tail;

    `LEMMA(counts, queue.tail - queue.head == held && waiting <= `GPU_QUEUE_LENGTH + 1)
    `LEMMA(is_in_line, followed
           ? place < waiting && slot + queued_valid == queue.head[4:0] + place[4:0]
           : !enters || slot + 5'd1 == queue.tail[4:0])
    `LEMMA(is_stored, !(followed ? !its_turn : enters) || holds_the_entry[slot])

    `COVER(a_write_leaves_others_behind, its_turn && queued_write_mask != 0 && held == 2)
    `COVER(a_read_waits_for_a_write, queue.read_queued && held == 2)
    `COVER(a_read_is_answered, reading && bus_ready)
endmodule
