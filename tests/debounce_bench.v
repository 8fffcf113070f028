// Presses a button and lets it go, with 8 ms of bounce each time, and prints each change that gets
// through. A time unit is half a clock of 50 MHz.
`default_nettype none
module debounce_bench;
    localparam MS = 100000;

    reg  clk = 1'b0, contact = 1'b0;
    wire held;

    kakel_debounce debounce (.clk(clk), .contacts(contact), .held(held));

    always #1 clk = !clk;

    initial #2 forever @(held) $display("%0d at %0d ms", held, $time / MS);

    initial begin
        #(4 * MS);
        repeat (2) begin
            repeat (81) #(MS / 10) contact = !contact;
            #(10 * MS);
        end
        #(2 * MS) $finish;
    end
endmodule
`default_nettype wire
