// The receiver's answer to what the simulator never sends: early bytes, a wrong rate and noise.
`default_nettype none
module uart_bench;
    reg        clk = 1'b0, rst = 1'b1, take = 1'b0, uart_rx = 1'b1;
    wire [7:0] rx_data;
    wire       received, overrun;

    kakel_uart uart (
        .clk(clk), .rst(rst), .valid(take), .send(1'b0), .tx_data(8'd0), .sending(), .uart_tx(),
        .uart_rx(uart_rx), .take(take), .rx_data(rx_data), .arrived(), .received(received),
        .overrun(overrun));

    // A clock is 100 units, and the bench acts between rising edges.
    always #50 clk = !clk;

    task send(input [7:0] data, input stop, input integer bit_time);
        reg [9:0] frame;
        begin
            frame = {stop, data, 1'b0};
            repeat (10) begin
                uart_rx = frame[0];
                frame   = frame >> 1;
                #bit_time;
            end
            uart_rx = 1'b1;
        end
    endtask

    task read;
        begin
            take = 1'b1;
            #100 take = 1'b0;
        end
    endtask

    task show(input [8*24:1] name);
        begin
            #30000 @(negedge clk);
            $display("%0s: %h received %b overrun %b", name, rx_data, received, overrun);
            read;
        end
    endtask

    task two_bytes_with_read_at(input integer clock);
        fork
            begin
                send(8'h11, 1'b1, 2500);
                send(8'h22, 1'b1, 2500);
            end
            #(100 * clock) read;
        join
    endtask

    initial begin
        #100 rst = 1'b0;
        two_bytes_with_read_at(100);
        show("unread");
        show("read again");
        two_bytes_with_read_at(489);
        show("read just in time");
        two_bytes_with_read_at(490);
        show("read too late");
        send(8'h55, 1'b1, 2425);
        show("3% fast");
        send(8'h2a, 1'b1, 2575);
        show("3% slow");
        send(8'h33, 1'b0, 2500);
        show("no stop bit");
        send(8'h00, 1'b0, 8100);
        show("break");
        uart_rx = 1'b0;
        #1200 uart_rx = 1'b1;
        show("glitch");
        $finish;
    end
endmodule
`default_nettype wire
