// Turns scan codes into a queue of key events, and some keys into the two players' buttons.
`default_nettype none
`include "kakel_defs.vh"
module kakel_keyboard (
    input  wire        clk, rst,
    input  wire        ps2_clock, ps2_data,

    input  wire        valid,  // the two takes count only with this
    input  wire        take_event, take_taps,
    output wire [9:0]  key_event,  // SYS_KEYBOARD
    output reg  [15:0] taps,
    output wire [15:0] buttons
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

    (* ram_style = "distributed" *)
    reg [8:0] events [0:`SYS_KEYBOARD_EVENTS-1];
    reg [5:0] oldest, next;  // with a bit to tell full from empty
    reg       lost;

    assign buttons   = as_buttons(held);
    assign key_event = oldest == next ? 10'd0 : {lost, events[oldest[4:0]]};

    always @(posedge clk) begin
        if (valid || arrived) begin : step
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
            if (all_up) begin
                held <= 17'd0;
            end else if (push) begin
                if (!released)
                    tapped = as_buttons(bound(key) & ~held);
                held <= released ? held & ~bound(key) : held | bound(key);
            end
            taps <= (valid && take_taps ? 16'd0 : taps) | tapped;

            // Not RAM_WRITE: a full queue is read where it is written.
            if (push) begin
                events[next[4:0]] <= all_up ? 9'h100 : {released, key};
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
            taps <= 16'd0;
        end
    end
endmodule
`default_nettype wire
