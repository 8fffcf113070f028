// The system's registers: the timer, the UART, the buttons, the keyboard, the exit and the restart.
// An access takes one clock, and read data comes in the next.
`default_nettype none
`include "kakel_defs.vh"
module kakel_io #(
    parameter PROFILE = `PROFILE_LARGE
) (
    input  wire        clk,
    input  wire        rst_pin,  // all that resets the UART
    input  wire        rst,      // that, or `restart`
    output wire        restart, loading,

    input  wire        valid,
    input  wire [5:0]  offset,  // in bytes; bits 1:0 are 0
    input  wire        write,
    input  wire [31:0] write_data,
    output reg  [31:0] read_data,

    input  wire        uart_rx,
    output wire        uart_tx,
    input  wire        ps2_clock, ps2_data,
    input  wire [15:0] buttons,
    output reg         timer_irq,
    output reg         exited,
    output reg  [7:0]  exit_status
);
    wire [7:0] rx_data;
    wire       sending, arrived, received, overrun;

    kakel_uart uart (
        .clk(clk), .rst(rst_pin), .valid(valid),
        .send(!rst && write && offset == `SYS_UART_DATA),
        .tx_data(write_data[`SYS_UART_DATA_BYTE]), .sending(sending), .uart_tx(uart_tx),
        .uart_rx(uart_rx), .take(!rst && !write && offset == `SYS_UART_DATA),
        .rx_data(rx_data), .arrived(arrived), .received(received), .overrun(overrun));

    kakel_restart restarter (
        .clk(clk), .rst_pin(rst_pin), .arrived(arrived), .rx_data(rx_data),
        .valid(valid), .start(write && offset == `SYS_START), .restart(restart), .loading(loading));

    wire [15:0] key_buttons, taps;
    wire [9:0]  key_event;

    kakel_keyboard keyboard (
        .clk(clk), .rst(rst), .ps2_clock(ps2_clock), .ps2_data(ps2_data), .valid(valid),
        .take_event(!write && offset == `SYS_KEYBOARD), .key_event(key_event),
        .take_taps(!write && offset == `SYS_TAPS), .taps(taps), .buttons(key_buttons));

    reg [31:0] timer, alarm;
    reg        alarm_waits;

    always @(posedge clk) begin
        // Nested, because Verilator works out both sides of &&.
        if (alarm_waits) begin
            if (timer - alarm < 32'h80000000) begin
                alarm_waits <= 1'b0;
                timer_irq   <= 1'b1;
            end
        end

        if (valid) begin
            read_data <= 32'd0;
            case (offset)
                `SYS_UART_DATA: read_data[`SYS_UART_DATA_BYTE] <= rx_data;
                `SYS_UART_STATUS: begin
                    read_data[`SYS_UART_STATUS_SENDING]  <= sending;
                    read_data[`SYS_UART_STATUS_RECEIVED] <= received;
                    read_data[`SYS_UART_STATUS_OVERRUN]  <= overrun;
                end
                `SYS_TIMER:    read_data <= timer;
                `SYS_ALARM:    read_data <= alarm;
                `SYS_BUTTONS:  read_data[15:0] <= buttons | key_buttons;
                `SYS_PROFILE:  read_data <= PROFILE;
                `SYS_TAPS:     read_data[15:0] <= taps;
                `SYS_KEYBOARD: read_data[9:0] <= key_event;
                default: ;
            endcase

            if (write && offset == `SYS_ALARM) begin
                alarm       <= write_data;
                alarm_waits <= 1'b1;
                timer_irq   <= 1'b0;
            end
            if (write && offset == `SYS_EXIT) begin
                exited      <= 1'b1;
                exit_status <= write_data[`SYS_EXIT_STATUS];
            end
        end
        timer <= timer + 32'd1;

        if (rst) begin
            {alarm_waits, timer_irq, exited} <= 3'b000;
            timer       <= 32'd0;
            alarm       <= 32'd0;
            exit_status <= 8'd0;
        end
    end
endmodule
`default_nettype wire
