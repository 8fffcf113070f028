// The direct registers (status, events and the interrupt line), and the word that a bus read gets.
// A read gives the value of the clock before bus_ready, and a write holds from the clock after it
// began.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_events #(
    parameter MAP_SIZE = 13, TILE_SIZE = 14, SPRITE_SIZE = 12  // log2 of bytes
) (
    input  wire        clk, rst,

    input  wire        bus_valid, bus_ready,
    input  wire [19:2] bus_address,
    input  wire        bus_write,
    input  wire [8:0]  bus_write_data,
    output reg  [31:0] bus_read_data,
    input  wire [31:0] host_read_data,  // for every other address

    input  wire        low_res, vblank,
    input  wire [8:0]  row, next_row,
    input  wire        before_cutoff, before_span_end, before_frame,
    input  wire        sprite_dropped,

    output wire        irq
);
    reg [`GPU_IRQ_ENABLE_EVENTS] events, irq_enable;
    reg [`GPU_RASTER_ROW]        raster_row;

    assign irq = |(events & irq_enable);

    function [31:0] register(input [5:0] offset);
        begin
            register = 32'd0;
            case (offset)
                `GPU_STATUS: begin
                    register[`GPU_STATUS_ROW]     = row;
                    register[`GPU_STATUS_VBLANK]  = vblank;
                    register[`GPU_STATUS_LOW_RES] = low_res;
                end
                `GPU_CONFIG: begin
                    register[`GPU_CONFIG_MAP_SIZE]    = MAP_SIZE[4:0];
                    register[`GPU_CONFIG_TILE_SIZE]   = TILE_SIZE[4:0];
                    register[`GPU_CONFIG_SPRITE_SIZE] = SPRITE_SIZE[4:0];
                end
                `GPU_EVENTS:     register[`GPU_IRQ_ENABLE_EVENTS] = events;
                `GPU_IRQ_ENABLE: register[`GPU_IRQ_ENABLE_EVENTS] = irq_enable;
                `GPU_RASTER:     register[`GPU_RASTER_ROW]        = raster_row;
                default: ;
            endcase
        end
    endfunction

    always @(posedge clk) begin : step
        reg at_raster_row;

        at_raster_row = 1'b0;
        if (before_cutoff)
            at_raster_row = next_row == raster_row;

        if (bus_valid) begin
            if (`GPU_IS_DIRECT(bus_address)) begin
                bus_read_data <= register({bus_address[5:2], 2'b00});
                if (bus_write && !bus_ready)
                    case ({bus_address[5:2], 2'b00})
                        `GPU_EVENTS: events <= events & ~bus_write_data[`GPU_IRQ_ENABLE_EVENTS];
                        `GPU_IRQ_ENABLE: irq_enable <= bus_write_data[`GPU_IRQ_ENABLE_EVENTS];
                        `GPU_RASTER:     raster_row <= bus_write_data[`GPU_RASTER_ROW];
                        default: ;
                    endcase
            end else
                bus_read_data <= host_read_data;
        end

        // These come after the write, so an event cannot be cleared before it could be seen.
        if (at_raster_row)                     events[`GPU_EVENTS_RASTER]          <= 1'b1;
        if (before_frame)                      events[`GPU_EVENTS_VBLANK]          <= 1'b1;
        if (before_span_end && sprite_dropped) events[`GPU_EVENTS_SPRITE_OVERFLOW] <= 1'b1;

        if (rst) begin
            events     <= 3'd0;
            irq_enable <= 3'd0;
            raster_row <= 9'd0;
        end
    end
endmodule
`default_nettype wire
