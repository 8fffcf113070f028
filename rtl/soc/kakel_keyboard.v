// Turns scan codes into a queue of key events, and some keys into the two players' buttons.
`default_nettype none
`include "kakel_defs.vh"
`include "kakel_ram.vh"
module kakel_keyboard (
    input  wire        clk, rst,
    input  wire        ps2_clock, ps2_data,

    input  wire        valid,  // the two takes count only with this
    input  wire        take_event, take_taps,
    output wire [9:0]  key_event,  // SYS_KEYBOARD
    output reg  [15:0] taps,
    output reg  [15:0] buttons
);
    wire       arrived;
    wire [7:0] code;

    kakel_ps2 ps2 (
        .clk(clk), .rst(rst), .ps2_clock(ps2_clock), .ps2_data(ps2_data),
        .arrived(arrived), .code(code));

    // A bit for each button in SYS_BUTTONS's order, under one for Space, which is a second A.
    function [16:0] bound(input [7:0] key);
        bound = {key == 8'h29,
                 key == 8'h15, key == 8'h24, key == 8'h34, key == 8'h2b,   // Q, E, G, F
                 key == 8'h23, key == 8'h1c, key == 8'h1b, key == 8'h1d,   // D, A, S, W
                 key == 8'h66, key == 8'h5a, key == 8'h22, key == 8'h1a,   // Backspace, Enter, X, Z
                 key == 8'hf4, key == 8'heb, key == 8'hf2, key == 8'hf5};  // right, left, down, up
    endfunction

    function [15:0] as_buttons(input [16:0] keys);
        as_buttons = keys[15:0] | (keys[16] ? `SYS_BUTTON_A : 16'd0);
    endfunction

    reg        extended, released, skip;  // the prefixes so far
    reg [16:0] held;

    // Twice the queue's length, so that a full queue is not read where it is written.
    (* ram_style = "distributed" *)
    reg [8:0] events [0:2*`SYS_KEYBOARD_EVENTS-1];
    reg [5:0] oldest, next;
    reg       lost;

    assign key_event = oldest == next ? 10'd0 : {lost, events[oldest]};

    always @(posedge clk) begin
        if (valid || arrived) begin : step
            reg [16:0] now_held;
            reg [15:0] tapped;
            reg [7:0]  key;
            reg        taken, is_code, all_up, push, drop;
            key     = code | {extended, 7'd0};
            all_up  = arrived && (code == 8'h00 || code == 8'haa || code == 8'hff);
            is_code = arrived && code != 8'h00 && code <= 8'h84;
            push    = all_up || is_code && !skip && key != 8'h92 && key != 8'hd9;
            taken   = valid && take_event && oldest != next;
            drop    = push && !taken && (oldest ^ next) == 6'h20;

            tapped = 16'd0;
            if (push) begin
                now_held = all_up ? 17'd0 : released ? held & ~bound(key) : held | bound(key);
                tapped   = as_buttons(now_held & ~held);
                held    <= now_held;
                buttons <= as_buttons(now_held);
            end
            taps <= (valid && take_taps ? 16'd0 : taps) | tapped;

            if (push) begin
                `RAM_WRITE(events[next], all_up ? 9'h100 : {released, key});
                next <= next + 6'd1;
            end
            if (taken || drop) begin
                oldest <= oldest + 6'd1;
                lost   <= drop;
            end

            if (all_up || is_code && !skip)
                {extended, released, skip} <= 3'b000;
            else if (is_code)
                skip <= 1'b0;
            else if (arrived && code == 8'he0)
                extended <= 1'b1;
            else if (arrived && code == 8'he1)
                {extended, skip} <= 2'b11;
            else if (arrived && code == 8'hf0)
                released <= 1'b1;
        end

        if (rst) begin
            {extended, released, skip, lost} <= 4'b0000;
            {oldest, next} <= 12'd0;
            held <= 17'd0;
            {buttons, taps} <= 32'd0;
        end
    end
endmodule
`default_nettype wire
