// The blitter's registers, and the queue of writes to them. The bus counts the free places, so a
// write always finds room.
`include "kakel_defs.vh"
`include "kakel_ram.vh"
`default_nettype none
module gpu_blit_registers (
    input  wire        clk, rst,
    input  wire        awake,    // from a write until after its take

    input  wire        register_write,
    input  wire [5:2]  register_address,
    input  wire [31:0] register_data,

    output reg         waiting,  // the queue holds a write
    input  wire        take,     // which may land now
    output reg         taken,    // in the clock after that
    output reg         started,  // and it was to GPU_BLIT_START

    output reg  [31:0] mode, target, source, wrap, clip_first, clip_last, colour,
    output reg  [31:0] position, first_u, first_v, du, dv, size
);
    (* ram_style = "distributed" *)
    reg [35:0] entries [0:`GPU_BLIT_QUEUE_LENGTH - 1];
    reg [4:0]  head, tail;

    // A write and a take fall in different clocks of a beat.
    always @(posedge clk) begin : step
        reg [5:2]  address;
        reg [31:0] data;

        if (awake) begin
            taken   <= 1'b0;
            started <= 1'b0;
        end
        if (take) begin
            {address, data} = entries[head];
            case ({address, 2'b00})
                `GPU_BLIT_MODE:       mode       <= data;
                `GPU_BLIT_TARGET:     target     <= data;
                `GPU_BLIT_SOURCE:     source     <= data;
                `GPU_BLIT_WRAP:       wrap       <= data;
                `GPU_BLIT_CLIP_FIRST: clip_first <= data;
                `GPU_BLIT_CLIP_LAST:  clip_last  <= data;
                `GPU_BLIT_COLOUR:     colour     <= data;
                `GPU_BLIT_POSITION:   position   <= data;
                `GPU_BLIT_U:          first_u    <= data;
                `GPU_BLIT_V:          first_v    <= data;
                `GPU_BLIT_DU:         du         <= data;
                `GPU_BLIT_DV:         dv         <= data;
                `GPU_BLIT_START:      size       <= data;
                default: ;
            endcase
            taken   <= 1'b1;
            started <= {address, 2'b00} == `GPU_BLIT_START;
            waiting <= head + 5'd1 != tail;
            head    <= head + 5'd1;
        end

        if (register_write) begin
            `RAM_WRITE(entries[tail], {register_address, register_data});
            waiting <= 1'b1;
            tail    <= tail + 5'd1;
        end

        if (rst) begin
            {waiting, taken, started} <= 3'd0;
            head       <= 5'd0;
            tail       <= 5'd0;
            mode       <= 32'd0;
            target     <= 32'd0;
            source     <= 32'd0;
            wrap       <= 32'd0;
            clip_first <= 32'd0;
            clip_last  <= 32'd0;
            colour     <= 32'd0;
            position   <= 32'd0;
            first_u    <= 32'd0;
            first_v    <= 32'd0;
            du         <= 32'd0;
            dv         <= 32'd0;
        end
    end
endmodule
`default_nettype wire
