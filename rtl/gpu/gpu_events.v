// The direct registers: status, events and the interrupt line. Reads are combinational, and a
// write holds from the next clock.
`include "kakel_defs.vh"
`default_nettype none
module gpu_events #(
    parameter MAP_SIZE = 13, TILE_SIZE = 14, SPRITE_SIZE = 12  // log2 of bytes
) (
    input  wire        clk, rst,

    input  wire [5:2]  direct_address,
    input  wire        direct_write,
    input  wire [8:0]  direct_write_data,
    output reg  [31:0] direct_read_data,

    input  wire        low_res, vblank,
    input  wire [8:0]  row, next_row,
    input  wire        before_cutoff, before_span_end, before_frame,
    input  wire        sprite_dropped,

    output wire        irq
);
    reg [`GPU_IRQ_ENABLE_EVENTS] events, irq_enable;
    reg [`GPU_RASTER_ROW]        raster_row;

    assign irq = |(events & irq_enable);

    always @* begin
        direct_read_data = 32'd0;
        case ({direct_address, 2'b00})
            `GPU_STATUS: begin
                direct_read_data[`GPU_STATUS_ROW]     = row;
                direct_read_data[`GPU_STATUS_VBLANK]  = vblank;
                direct_read_data[`GPU_STATUS_LOW_RES] = low_res;
            end
            `GPU_CONFIG: begin
                direct_read_data[`GPU_CONFIG_MAP_SIZE]    = MAP_SIZE[4:0];
                direct_read_data[`GPU_CONFIG_TILE_SIZE]   = TILE_SIZE[4:0];
                direct_read_data[`GPU_CONFIG_SPRITE_SIZE] = SPRITE_SIZE[4:0];
            end
            `GPU_EVENTS:     direct_read_data[`GPU_IRQ_ENABLE_EVENTS] = events;
            `GPU_IRQ_ENABLE: direct_read_data[`GPU_IRQ_ENABLE_EVENTS] = irq_enable;
            `GPU_RASTER:     direct_read_data[`GPU_RASTER_ROW]        = raster_row;
            default: ;
        endcase
    end

    always @(posedge clk) begin
        if (direct_write)
            case ({direct_address, 2'b00})
                `GPU_EVENTS:     events     <= events & ~direct_write_data[`GPU_IRQ_ENABLE_EVENTS];
                `GPU_IRQ_ENABLE: irq_enable <= direct_write_data[`GPU_IRQ_ENABLE_EVENTS];
                `GPU_RASTER:     raster_row <= direct_write_data[`GPU_RASTER_ROW];
                default: ;
            endcase

        // These come after the write, so an event cannot be cleared before it could be seen.
        if (before_cutoff && next_row == raster_row) events[`GPU_EVENTS_RASTER]          <= 1'b1;
        if (before_frame)                            events[`GPU_EVENTS_VBLANK]          <= 1'b1;
        if (before_span_end && sprite_dropped)       events[`GPU_EVENTS_SPRITE_OVERFLOW] <= 1'b1;

        if (rst) begin
            events     <= 3'd0;
            irq_enable <= 3'd0;
            raster_row <= 9'd0;
        end
    end
endmodule
`default_nettype wire
