// kakel_simple_port with any CPU, any resets and a GPU that may stall for any time. Either clock,
// or both, may tick at each step, so this holds at every ratio. There is no metastability.
module proof (
    input wire              clk, rst, port_clk, port_rst, port_write, bus_ready, irq,
    input wire [2:0]        port_register,
    input wire [`WIDTH-1:0] port_write_data,
    input wire [31:0]       bus_read_data,
    input wire              follow  // picks the access to follow
);
    localparam STARTS_ANYWHERE = 0;
    `include "proof.vh"
    always @* if (starting) assume(clk);

    wire              port_busy, port_lost, port_irq, bus_valid;
    wire [`WIDTH-1:0] port_read_data;
    wire [19:2]       bus_address;
    wire [3:0]        bus_write_mask;
    wire [31:0]       bus_write_data;
    kakel_simple_port #(.WIDTH(`WIDTH)) port (.*);

    `include "bus_rules.vh"

    `INSIDE        \port.push , \port.full ;
    `INSIDE [53:0] \port.queue.push_entry ;
    `INSIDE [31:0] \port.fetched ;
    wire sends = port.push && !port.full, arrives = done && !rst;

    reg [4:0]  sent = 0, arrived = 0, number;
    reg        followed = 0, dropped = 0;
    reg [53:0] entry;
    reg [31:0] word = 0;
    wire [4:0] waiting = sent - arrived;

    always @(posedge port_clk) begin
        sent    <= sent + sends;
        dropped <= port.push && port.full;
    end
    always @(posedge clk) begin
        arrived <= arrived + arrives;
        if (arrives && bus_write_mask == 0) word <= bus_read_data;
    end

    // Across both clocks: the followed access, the GPU's clocks since the last send, and then the
    // ticks that the news of an empty queue has had: one of the GPU's and two of the port's.
    reg [1:0] since_sent = 0, since_empty = 0;
    always @($global_clock) begin
        if (clk && arrives && arrived == number) followed <= 1'b0;
        if (port_clk && sends && follow && !followed)
            {followed, number, entry} <= {1'b1, sent, port.queue.push_entry};

        if (port_clk && sends)          since_sent <= 0;
        else if (clk && since_sent < 2) since_sent <= since_sent + 1;

        if (waiting != 0 || port_clk && sends)
            since_empty <= 0;
        else if (since_empty == 0 ? clk : port_clk && since_empty < 3)
            since_empty <= since_empty + 1;
    end

    `PROMISE(holds_the_bus, master_holds)
    `PROMISE(invents_nothing, !bus_valid || waiting != 0)
    `PROMISE(keeps_order_and_contents, !(followed && bus_valid && arrived == number)
                                       || {bus_address, bus_write_mask, bus_write_data} == entry)
    `PROMISE(overwrites_nothing, waiting <= 16)
    `PROMISE(offers_within_two_clocks, waiting == 0 || since_sent < 2 || bus_valid)
    `PROMISE(busy_until_all_arrived, port_busy || waiting == 0 && !port.full)
    `PROMISE(busy_ends, since_empty < 3 || !port_busy)
    `PROMISE(flags_a_drop, !dropped || port_lost)
    `PROMISE(keeps_the_fetched_word, port.fetched == word)

    `INSIDE [4:0]  \port.queue.head , \port.queue.head_gray , \port.queue.head_crossing.first ,
                   \port.queue.head_seen , \port.queue.tail , \port.queue.tail_gray ,
                   \port.queue.tail_crossing.first , \port.queue.tail_seen ;
    `INSIDE [53:0] \port.queue.entries [0:15];

    function [4:0] binary(input [4:0] gray);
        binary = gray ^ gray >> 1 ^ gray >> 2 ^ gray >> 3 ^ gray >> 4;
    endfunction

    // Each copy of a count, as its distance behind the newest.
    wire [4:0] tail_1 = sent - binary(port.queue.tail_crossing.first),
               tail_2 = sent - binary(port.queue.tail_seen),
               head_1 = sent - binary(port.queue.head_gray),
               head_2 = sent - binary(port.queue.head_crossing.first),
               head_3 = sent - binary(port.queue.head_seen),
               place  = number - arrived;

    `LEMMA(counts, port.queue.head == arrived && port.queue.tail == sent
                   && binary(port.queue.tail_gray) == sent)
    `LEMMA(copies_lag, tail_1 <= tail_2 && tail_2 <= waiting && waiting <= head_1
                       && head_1 <= head_2 && head_2 <= head_3 && head_3 <= 16)
    `LEMMA(sends_cross, (since_sent < 1 || tail_1 == 0) && (since_sent < 2 || tail_2 == 0))
    `LEMMA(arrivals_cross, (since_empty < 1 || head_1 == 0) && (since_empty < 2 || head_2 == 0))
    `LEMMA(is_stored, !followed || place < waiting && port.queue.entries[number[3:0]] == entry)

    `COVER(a_second_access_arrives, followed && number == 1 && arrived == 1 && arrives)
    `COVER(busy_has_ended, arrived != 0 && since_empty == 3)
    `COVER(a_drop, dropped)
endmodule
