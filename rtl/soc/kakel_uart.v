// The UART: 8 data bits, no parity and one stop bit, with room for one byte each way.
`default_nettype none
`include "kakel_defs.vh"
module kakel_uart (
    input  wire       clk, rst,
    input  wire       valid,  // `send` and `take` count only with this

    input  wire       send,  // ignored while sending
    input  wire [7:0] tx_data,
    output reg        sending,
    output reg        uart_tx,

    input  wire       uart_rx,  // asynchronous
    input  wire       take,     // rx_data is being read
    output reg  [7:0] rx_data,
    output reg        arrived,  // for one clock: rx_data is new
    output reg        received, overrun
);
    localparam [4:0] BIT_CLOCKS = `SYS_UART_BIT_CLOCKS;

    reg [8:0] tx_bits;  // the data bits still to go, under the stop bit
    reg [4:0] tx_wait;  // clocks of this bit after this one

    task transmit;
        if (sending) begin
            if (tx_wait == 5'd0) begin
                uart_tx <= tx_bits[0] || tx_bits == 9'd0;
                sending <= tx_bits != 9'd0;
                tx_bits <= tx_bits >> 1;
            end
            tx_wait <= (tx_wait == 5'd0 ? BIT_CLOCKS : tx_wait) - 5'd1;
        end else if (valid) begin
            if (send) begin
                sending <= 1'b1;
                uart_tx <= 1'b0;
            end
            tx_bits <= {1'b1, tx_data};
            tx_wait <= BIT_CLOCKS - 5'd1;
        end
    endtask

    reg       rx_early, rx_pin, rx_last;  // two clocks to settle, and a third to see an edge
    reg       receiving;
    reg [8:0] rx_bits;  // ones, until the start bit has been shifted down to bit 0
    reg [4:0] rx_wait;  // clocks until the middle of the next bit

    task receive;
        reg complete, taken;
        begin
            complete = 1'b0;
            if (receiving) begin
                if (rx_wait == 5'd0) begin
                    complete = !rx_bits[0] && rx_pin;
                    if (complete)
                        rx_data <= rx_bits[8:1];
                    // All ones would mean that the start bit was a glitch.
                    receiving <= rx_bits[0] && !(&{rx_pin, rx_bits});
                    rx_bits   <= {rx_pin, rx_bits[8:1]};
                end
                rx_wait <= (rx_wait == 5'd0 ? BIT_CLOCKS : rx_wait) - 5'd1;
            end else if (rx_last && !rx_pin) begin
                receiving <= 1'b1;
                rx_bits   <= 9'h1ff;
                rx_wait   <= BIT_CLOCKS / 5'd2 - 5'd1;
            end
            rx_last <= rx_pin;
            arrived <= complete;

            if (complete || valid) begin
                taken = valid && take;
                if (complete || taken) begin
                    overrun  <= received && !taken;
                    received <= complete;
                end
            end
        end
    endtask

    reg awake;  // an idle UART costs Verilator only the pin's two flip-flops

    always @(posedge clk) begin
        if (awake || valid || !rx_pin) begin
            awake <= sending || receiving || valid || !rx_pin;
            transmit;
            receive;
        end
        rx_pin   <= rx_early;
        rx_early <= uart_rx;

        if (rst) begin
            {awake, sending, receiving, arrived, received, overrun} <= 6'd0;
            {uart_tx, rx_early, rx_pin, rx_last} <= 4'hf;
            rx_data <= 8'd0;
        end
    end
endmodule
`default_nettype wire
