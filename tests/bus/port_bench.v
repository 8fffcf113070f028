// Sends bursts of random writes through kakel_simple_port to a stand-in GPU that stalls, while
// either side is reset. Prints "finished", after a line for each rule that was broken. +khz=N is
// the port's clock and the seed. A time unit is a picosecond.
`default_nettype none
module port_bench;
    parameter WIDTH = 8, BURSTS = 120;
    localparam CONTROL = 3, WORD = 5, BYTE = 6, FETCHED = 4, SAFE_ACCESSES = 16;

    reg              clk = 1'b0, port_clk = 1'b0, rst = 1'b1, port_rst = 1'b1;
    reg              port_write = 1'b0, bus_ready = 1'b0, irq = 1'b0;
    reg  [2:0]       port_register = 3'd0;
    reg  [WIDTH-1:0] port_write_data;
    reg  [31:0]      bus_read_data;
    wire [WIDTH-1:0] port_read_data;
    wire             port_busy, port_lost, port_irq, bus_valid;
    wire [53:0]      access;

    kakel_simple_port #(.WIDTH(WIDTH)) port (
        .port_clk(port_clk), .port_rst(port_rst), .port_register(port_register),
        .port_write(port_write), .port_write_data(port_write_data),
        .port_read_data(port_read_data), .port_busy(port_busy), .port_lost(port_lost),
        .port_irq(port_irq), .clk(clk), .rst(rst), .bus_valid(bus_valid),
        .bus_address(access[53:36]), .bus_write_mask(access[35:32]), .bus_write_data(access[31:0]),
        .bus_ready(bus_ready), .bus_read_data(bus_read_data), .irq(irq)
    );

    integer khz, seed;

    function [31:0] below(input [31:0] limit);
        below = {$random(seed)} % limit;
    endfunction

    task check(input holds, input [8*64:1] rule);
        if (holds !== 1'b1) $display("broken at %0d ps: %0s", $time, rule);
    endtask

    always #10000 clk = !clk;

    // The jitter takes even 50 MHz through every phase of the other clock.
    initial begin
        if (!$value$plusargs("khz=%d", khz)) $finish;
        seed = khz;
        forever #(500000000 / khz - 200 + below(401)) port_clk = !port_clk;
    end

    // The GPU. An access has arrived once it is done with no reset.

    reg [53:0] arrived [0:255], presented;
    reg [31:0] last_read = 32'd0;
    reg        waiting = 1'b0, resetting = 1'b0, has_writes = 1'b0, wiped = 1'b0;
    integer    arrivals = 0, stall = 0, reset_clocks = 3;

    always @(posedge clk) begin
        if (waiting) check(bus_valid && access === presented, "an access is held until it is done");
        waiting   = bus_valid && !bus_ready && !rst;
        presented = access;

        if (rst) begin
            wiped      = wiped || has_writes;
            has_writes = 1'b0;
        end else if (bus_ready) begin
            arrived[arrivals] = access[35:32] ? access : {access[53:32], 32'd0};
            arrivals = arrivals + 1;
            if (access[35:32]) has_writes = 1'b1;
            else               last_read  = bus_read_data;
            irq   <= below(2);
            stall = below(4) ? 0 : below(6);
        end

        bus_ready <= waiting && stall == 0;
        if (waiting) bus_read_data <= $random(seed);
        if (stall) stall = stall - 1;

        if (resetting && below(bus_valid && stall < 6 ? 12 : 300) == 0)
            reset_clocks = below(4) ? 1 : below(40);
        rst <= reset_clocks != 0;
        if (reset_clocks) reset_clocks = reset_clocks - 1;
    end

    // Simulation has no metastability, so what makes it harmless is checked directly.
    reg [4:0] last_head = 5'd0, last_tail = 5'd0;

    task check_step(inout [4:0] was, input [4:0] now);
        begin
            check(((was ^ now) & (was ^ now) - 5'd1) == 5'd0, "a count crosses a bit at a time");
            was = now;
        end
    endtask

    always @(posedge clk)      check_step(last_head, port.queue.head_crossing.foreign);
    always @(posedge port_clk) check_step(last_tail, port.queue.tail_crossing.foreign);

    // The CPU, and the manual's account of what its writes send.

    reg [53:0] sent [0:255];
    reg [19:0] address = 20'd0;
    reg [3:0]  mask = 4'd0;
    reg [31:0] data = 32'd0;
    integer    sends;

    task send(input [19:2] word_address);
        begin
            sent[sends] = {word_address, mask, data};
            sends = sends + 1;
            {mask, data} = 36'd0;
        end
    endtask

    task account(input [2:0] register, input [15:0] value);
        reg [19:2] word_address;
        integer    bytes, i;
        begin
            word_address = address[19:2];
            bytes = register == BYTE ? 1 : WIDTH / 8;
            if (register < CONTROL || register == CONTROL && value[0]) {mask, data} = 36'd0;
            case (register)
                0: address = value;
                1: address[15:8] = value;
                2: address[19:16] = value;
                CONTROL: if (value[0]) begin
                    send(word_address);
                    address = 4 * (word_address + 1);
                end
                7: ;
                default: begin
                    address = address - address % bytes;
                    for (i = 0; i < bytes; i = i + 1) begin
                        mask[address[1:0]] = 1'b1;
                        data[8 * address[1:0] +: 8] = value[8 * i +: 8];
                        address = address + 20'd1;
                    end
                    if (register != WORD || mask[3]) send(word_address);
                end
            endcase
        end
    endtask

    task write(input [2:0] register, input [WIDTH-1:0] value, input with_reset);
        begin
            {port_write, port_register, port_write_data} <= {1'b1, register, value};
            port_rst <= with_reset;
            @(posedge port_clk) {port_write, port_rst} <= 2'b00;
            if (with_reset) {address, mask, data} = 56'd0;
            else            account(register, value);
        end
    endtask

    task check_register(input [2:0] register, input [WIDTH-1:0] value, input [8*64:1] rule);
        begin
            port_register <= register;
            @(posedge port_clk) check(port_read_data === value, rule);
        end
    endtask

    integer overflows = 0, wipes = 0, port_resets = 0, clean = 0;

    task burst;
        reg       resets_port, was_reset;
        reg [2:0] register;
        integer   length, i, found;
        begin
            write(CONTROL, 2, 1'b0);
            {sends, arrivals, wiped, was_reset} = 0;
            resets_port = below(4) == 0;
            resetting   = below(3) == 0;
            length      = below(3) == 0 && !resets_port ? 17 + below(12)
                        : below(2) ? SAFE_ACCESSES : 1 + below(SAFE_ACCESSES);
            if (below(2)) stall = below(80) * 50000 / khz;

            while (sends < length) begin
                register = below(2) ? 4 + below(3) : below(8);
                write(register, $random(seed) & (register == CONTROL ? ~2 : ~0),
                      resets_port && below(8) == 0);
                was_reset = was_reset || port_rst;
                if (below(8) == 0) @(posedge port_clk);
            end

            @(posedge port_clk) while (port_busy) @(posedge port_clk);
            check(port_irq === irq, "the interrupt line is up to date when BUSY falls");
            for (i = 0; i < 4; i = i + WIDTH / 8)
                check_register(FETCHED + i, last_read >> 8 * i, "the fetched word is there");
            for (i = 0; i < 3; i = i + WIDTH / 8)
                check_register(i, address >> 8 * i, "ADDRESS can be read");

            found = 0;
            for (i = 0; i < sends; i = i + 1)
                if (found < arrivals && sent[i] === arrived[found]) found = found + 1;
                else check(i >= SAFE_ACCESSES, "the first 16 accesses after BUSY falls all arrive");
            check(found == arrivals, "nothing arrives that was not sent, twice, or out of order");

            resetting = 1'b0;
            while (rst || reset_clocks) @(posedge clk);
            repeat (6) @(posedge clk);
            repeat (8) @(posedge port_clk);
            if (!(was_reset && wiped))  // which came first decides that case
                check(port_lost === (wiped || arrivals < sends), "LOST means a loss, and no more");
            check_register(CONTROL, {irq, port_lost, 1'b0}, "STATUS shows the flags");

            overflows   = overflows + (arrivals < sends && !wiped);
            wipes       = wipes + (wiped && arrivals == sends && !was_reset);
            port_resets = port_resets + was_reset;
            clean       = clean + !port_lost;
        end
    endtask

    initial begin
        @(posedge port_clk) port_rst <= 1'b0;
        repeat (8) @(posedge port_clk) check(!port_lost, "the reset at power-up loses nothing");
        repeat (BURSTS) burst;
        check(overflows && wipes && port_resets && clean, "every kind of burst has happened");
        $display("finished");
        $finish;
    end

    initial begin
        repeat (BURSTS * 2000) @(posedge port_clk);
        $display("the port hung");
        $finish;
    end
endmodule
`default_nettype wire
