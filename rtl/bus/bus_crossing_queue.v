// A queue of 16 entries from one clock to another. It starts empty at power-up and has no reset, so
// a reset of one side alone cannot make the two disagree.
`default_nettype none
module bus_crossing_queue #(
    parameter WIDTH = 1
) (
    input  wire             push_clk,
    input  wire             push,        // ignored when full
    input  wire [WIDTH-1:0] push_entry,
    output wire             full,
    output wire             drained,     // all that was pushed was popped, over a pop_clk ago

    input  wire             pop_clk,
    input  wire             pop,         // only with pop_valid
    output wire             pop_valid,
    output wire [WIDTH-1:0] pop_entry
);
    // One bit changes at each step, so a count caught as it changes is the old one or the new.
    function [4:0] gray(input [4:0] count);
        gray = count ^ (count >> 1);
    endfunction

    (* ram_style = "distributed" *)
    reg  [WIDTH-1:0] entries [0:15];
    reg  [4:0]       head = 5'd0, tail = 5'd0;  // the top bit tells full from empty
    reg  [4:0]       head_gray = 5'd0, tail_gray = 5'd0;
    wire [4:0]       head_seen, tail_seen;

    bus_synchroniser #(.WIDTH(5))
        head_crossing (.clk(push_clk), .foreign(head_gray), .settled(head_seen)),
        tail_crossing (.clk(pop_clk), .foreign(tail_gray), .settled(tail_seen));

    assign full      = tail_gray == (head_seen ^ gray(5'd16));
    assign drained   = tail_gray == head_seen;
    assign pop_valid = gray(head) != tail_seen;
    assign pop_entry = entries[head[3:0]];

    always @(posedge push_clk)
        if (push && !full) begin
            entries[tail[3:0]] <= push_entry;
            tail               <= tail + 5'd1;
            tail_gray          <= gray(tail + 5'd1);
        end

    always @(posedge pop_clk) begin
        if (pop) head <= head + 5'd1;
        head_gray <= gray(head);  // a clock late, so that the news cannot overtake a pop's effects
    end
endmodule
`default_nettype wire
