// The even or odd columns of one row of sprite pixels. Every access reads an entry and writes it in
// the next clock: a draw keeps the nearer pixel, and a take leaves the entry clear. Colour 0 marks
// a clear entry, since no sprite can draw it.
`default_nettype none
module gpu_sprite_buffer (
    input  wire        clk,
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

    always @(posedge clk) begin : access
        reg [8:0] column;
        reg       again;

        write_valid <= 1'b0;
        if (drawn_into ? draw_valid : take_valid) begin
            column = drawn_into ? draw_column : take_column;
            // One sprite can end on the column where the next begins. That entry is being written,
            // so it is not read again: the two pixels compete here instead.
            again = write_valid && column == write_column;
            if (!again)
                stored <= entries[column];
            if (!drawn_into)
                write_pixel <= 12'd0;
            else if (!again || draw_pixel[11:9] < write_pixel[11:9])
                write_pixel <= draw_pixel;
            write_valid  <= 1'b1;
            write_column <= column;
        end

        if (write_valid)
            if (!drawn_into || stored[8:0] == 9'd0 || write_pixel[11:9] < stored[11:9])
                entries[write_column] <= write_pixel;
    end
endmodule
`default_nettype wire
