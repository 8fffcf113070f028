// The even or odd columns of one row of sprite pixels. Every access reads an entry and writes it in
// the next clock: a draw keeps the nearer pixel, and a take leaves the entry clear. Colour 0 marks
// a clear entry, since no sprite can draw it.
`include "kakel_ram.vh"
`default_nettype none
module gpu_sprite_buffer (
    input  wire        clk,
    input  wire        busy,        // low stops the clock
    input  wire        drawn_into,  // selects between the two ports

    input  wire        draw_valid,
    input  wire [8:0]  draw_column,
    input  wire [11:0] draw_pixel,  // {depth, colour}

    input  wire        take_valid,
    input  wire [8:0]  take_column,
    output reg  [11:0] stored       // a clock later
);
    (* no_rw_check, ram_style = "block" *)
    reg [11:0] entries [0:511];

    reg        write_valid;
    reg [8:0]  write_column;
    reg [11:0] write_pixel;

    always @(posedge clk)
        if (busy) begin : access
            reg       drawing, valid, again, keep_new;
            reg [8:0] column;

            drawing = drawn_into;
            valid   = drawing ? draw_valid : take_valid;
            column  = drawing ? draw_column : take_column;
            again   = write_valid && column == write_column;

            keep_new = 1'b0;
            if (write_valid)
                keep_new = !drawing || stored[8:0] == 9'd0 || write_pixel[11:9] < stored[11:9];

            // One sprite can end on the column where the next begins. That entry is being written,
            // so it is not read again: the two pixels compete in write_pixel instead.
            if (valid && !again)
                stored <= entries[column];
            if (keep_new)
                `RAM_WRITE(entries[write_column], write_pixel);

            write_valid <= valid;
            if (valid) begin
                write_column <= column;
                if (!drawing)
                    write_pixel <= 12'd0;
                else if (!again || draw_pixel[11:9] < write_pixel[11:9])
                    write_pixel <= draw_pixel;
            end
        end
endmodule
`default_nettype wire
