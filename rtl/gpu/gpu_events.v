// The direct registers (status, events and the interrupt line), and the word that a bus read gets.
// A read gives the value of the clock before bus_ready, and a write holds from the clock after it
// began.
`include "kakel_defs.vh"
`include "gpu/gpu_pipeline.vh"
`default_nettype none
module gpu_events #(
    parameter MAP_SIZE = 13, TILE_SIZE = 14, SPRITE_SIZE = 12,  // log2 of bytes
    parameter LAYERS = 4, SPRITES = 256,
    parameter HAS_COPPER = 1, HAS_PERSPECTIVE = 1, HAS_WARP = 1, HAS_SPRITE_KINDS = 1,
    parameter HAS_BLENDING = 1, HAS_WINDOWS = 1, HAS_COLLISIONS = 1, HAS_BLITTER = 1
) (
    input  wire        clk, rst,

    input  wire        bus_valid, bus_ready,
    input  wire [19:2] bus_address,
    input  wire        bus_write,
    input  wire [8:0]  bus_write_data,
    output reg  [31:0] bus_read_data,
    input  wire [31:0] host_read_data,  // for every other address

    input  wire        low_res, vblank,
    input  wire [8:0]  row,
    input  wire        before_cutoff, before_span_end, before_frame,
    input  wire        sprite_dropped,
    input  wire        collided,        // in this frame
    input  wire [14:0] class_hits,
    input  wire [23:0] layer_hits,
    input  wire        blit_running, blit_finished,
    input  wire [5:0]  blit_free,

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
                `GPU_CLASS_HITS: register[`GPU_CLASS_HITS_PAIRS]  = class_hits;
                `GPU_LAYER_HITS: register[`GPU_LAYER_HITS_PAIRS]  = layer_hits;
                `GPU_BLIT_STATUS: if (HAS_BLITTER) begin
                    register[`GPU_BLIT_STATUS_FREE] = blit_free;
                    register[`GPU_BLIT_STATUS_BUSY] = blit_running
                                                   || blit_free != `GPU_BLIT_QUEUE_LENGTH;
                end
                `GPU_FEATURES: begin
                    register[`GPU_FEATURES_COPPER]       = HAS_COPPER != 0;
                    register[`GPU_FEATURES_PERSPECTIVE]  = HAS_PERSPECTIVE != 0;
                    register[`GPU_FEATURES_WARP]         = HAS_WARP != 0;
                    register[`GPU_FEATURES_SPRITE_KINDS] = HAS_SPRITE_KINDS != 0;
                    register[`GPU_FEATURES_BLENDING]     = HAS_BLENDING != 0;
                    register[`GPU_FEATURES_WINDOWS]      = HAS_WINDOWS != 0;
                    register[`GPU_FEATURES_COLLISIONS]   = HAS_COLLISIONS != 0;
                    register[`GPU_FEATURES_BLITTER]      = HAS_BLITTER != 0;
                    register[`GPU_FEATURES_LAYERS]       = LAYERS[2:0];
                    register[`GPU_FEATURES_SPRITES]      = SPRITES[8:0];
                end
                default: ;
            endcase
        end
    endfunction

    always @(posedge clk) begin : step
        reg at_raster_row;

        at_raster_row = 1'b0;
        if (before_cutoff)
            at_raster_row = raster_row == (vblank ? 9'd0 : row + 9'd1);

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
        if (at_raster_row)
            events[`GPU_EVENTS_RASTER] <= 1'b1;
        if (before_frame) begin
            events[`GPU_EVENTS_VBLANK] <= 1'b1;
            if (collided)
                events[`GPU_EVENTS_COLLISION] <= 1'b1;
        end
        if (before_span_end && sprite_dropped)
            events[`GPU_EVENTS_SPRITE_OVERFLOW] <= 1'b1;
        if (blit_finished)
            events[`GPU_EVENTS_BLIT_DONE] <= 1'b1;

        if (rst) begin
            events     <= 5'd0;
            irq_enable <= 5'd0;
            raster_row <= 9'd0;
        end
    end
endmodule
`default_nettype wire
