// The even or odd columns of one row of sprite pixels. Every access reads an entry and writes it in
// the next clock: a draw keeps the nearer pixel and both classes, and a take leaves it clear.
`include "kakel_ram.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_sprite_buffer (
    input  wire              clk,
    input  wire              busy,        // low stops the clock
    input  wire              drawn_into,  // selects between the two ports

    input  wire              draw_valid,
    input  wire [8:0]        draw_column,
    input  wire [`GPU_ENTRY] draw_entry,

    input  wire              take_valid,
    input  wire [8:0]        take_column,
    output reg               taken,       // a clock later, with
    output reg  [`GPU_ENTRY] stored
);
    /* verilator lint_off UNUSED */  // the classes
    function covers(input [`GPU_ENTRY] later, input [`GPU_ENTRY] first);
        covers = later[`GPU_PIXEL_COLOUR] != 9'd0 && (first[`GPU_PIXEL_COLOUR] == 9'd0
                 || later[`GPU_PIXEL_DEPTH] < first[`GPU_PIXEL_DEPTH]);
    endfunction
    /* verilator lint_on UNUSED */

    (* no_rw_check, ram_style = "block" *)
    reg [`GPU_ENTRY] entries [0:511];

    reg              write_valid, write_again;
    reg [8:0]        write_column;
    reg [`GPU_ENTRY] write_entry, written;

    // One sprite can end on the column where the next begins. That entry is being written, so it
    // is not read again, but remembered.
    always @(posedge clk) begin : access
        reg              taking, drawing, valid, again;
        reg [8:0]        column;
        reg [`GPU_ENTRY] old, result;

        {drawing, valid, again, column, old, result} = 0;
        taking = take_valid;
        if (busy) if (draw_valid || taking || write_valid) begin
            drawing = drawn_into;
            valid   = drawing ? draw_valid : taking;
            if (valid || write_valid) begin
                column = drawing ? draw_column : take_column;
                again  = write_valid && column == write_column;

                if (write_valid && drawing) begin
                    // The RAM's word comes late, so it is compared before it is chosen.
                    old    = write_again ? written : stored;
                    result = (write_again ? covers(write_entry, written)
                                          : covers(write_entry, stored)) ? write_entry : old;
                    result[`GPU_ENTRY_CLASSES] = old[`GPU_ENTRY_CLASSES]
                                               | write_entry[`GPU_ENTRY_CLASSES];
                end

                if (valid && !again)
                    stored <= entries[column];
                if (write_valid)
                    `RAM_WRITE(entries[write_column], result);

                taken        <= valid && !drawing;
                written      <= result;
                write_valid  <= valid;
                write_again  <= again;
                write_column <= column;
                write_entry  <= draw_entry;
            end
        end
    end
endmodule
`default_nettype wire
