// The blitter: one step a beat, through the host port. Source and target share one address
// pipeline, which runs ahead of the beat and changes nothing, so it can run on the chance of one.
//
//     clock of the beat   address pipeline            host port is asked to     also
//     -3                  multiply the source's line
//     -2                  the target's; add up                                  is it a beat?
//     -1                  add up the target           read the source           take a write
//      0                                              read the target           walk on
//      1                                                                        keep the source
//      2                                              write the target
`include "kakel_defs.vh"
`default_nettype none
module gpu_blitter (
    input  wire        clk, rst,

    input  wire        register_write,
    input  wire [5:2]  register_address,
    input  wire [31:0] register_data,

    input  wire [10:0] line_clock,
    input  wire        closing, drawing, span_ending,
    input  wire        copper_passed,

    output reg         running,
    output wire        taken,     // in the clock of a beat that takes a write from the queue
    output reg         finished,  // in that of a blit's last step

    output reg         blit_valid,
    output reg  [19:2] blit_address,
    output reg  [3:0]  blit_write_mask,
    output reg  [31:0] blit_write_data,
    output reg  [7:0]  blit_keep,
    input  wire [31:0] host_read_data
);
    `include "gpu/gpu_texel.vh"

    reg         awake;  // there is a write to take or a blit to run
    reg         take;
    wire        waiting, started, last;
    wire [11:0] x, y, u, v;
    /* verilator lint_off UNUSED */  // reserved bits
    wire [31:0] mode, target, source, wrap, clip_first, clip_last, colour;
    /* verilator lint_on UNUSED */
    wire [31:0] position, first_u, first_v, du, dv, size;

    gpu_blit_registers registers (
        .clk(clk), .rst(rst), .awake(awake),
        .register_write(register_write), .register_address(register_address),
        .register_data(register_data),
        .waiting(waiting), .take(take), .taken(taken), .started(started),
        .mode(mode), .target(target), .source(source), .wrap(wrap),
        .clip_first(clip_first), .clip_last(clip_last), .colour(colour), .position(position),
        .first_u(first_u), .first_v(first_v), .du(du), .dv(dv), .size(size)
    );

    reg step;

    gpu_blit_walk walk (
        .clk(clk), .start(started), .step(step),
        .mode(mode), .position(position), .first_u(first_u), .first_v(first_v),
        .du(du), .dv(dv), .size(size),
        .x(x), .y(y), .u(u), .v(v), .last(last)
    );

    reg        stepping;  // from the decision that a beat has a step until the next decision
    reg        writing, unclipped;
    reg [19:2] address;
    reg [20:0] line;
    reg [11:0] column;
    reg [4:0]  source_position, target_position;
    reg [31:0] source_word;

    wire words = mode[`GPU_BLIT_MODE_WORDS];

    function reads_source(input [1:0] operation);
        reads_source = operation == `GPU_OPERATION_COPY || operation == `GPU_OPERATION_SPAN;
    endfunction

    always @(posedge clk) begin : phases
        reg        for_source, beat, was_stepping, last_step, was_running;
        reg [19:2] start;
        reg [20:0] number, found;
        reg [1:0]  bpp;

        {for_source, beat, was_stepping, last_step, was_running, start, number, found, bpp} = 0;
        if (awake || register_write) if (!drawing || span_ending) begin
            was_stepping = stepping;
            was_running  = running;
            last_step    = was_stepping && last;

            if (line_clock[1]) begin
                for_source = !line_clock[0];
                start  = for_source ? source[`GPU_SURFACE_WORD] : target[`GPU_SURFACE_WORD];
                bpp    = for_source ? mode[`GPU_BLIT_MODE_SOURCE_BPP]
                                    : mode[`GPU_BLIT_MODE_TARGET_BPP];
                number = line + {9'd0, column};
                found  = texel_address(start[17:2], words ? number << 2 : number,
                                       words ? `GPU_BPP_8 : bpp);
                address         <= {start[19:18], found[20:5]};
                source_position <= target_position;
                target_position <= found[4:0];
            end

            for_source = line_clock[0];
            line   <= {9'd0, for_source ? v & wrap[`GPU_POINT_Y] : y}
                    * {9'd0, for_source ? source[`GPU_SURFACE_STRIDE]
                                        : target[`GPU_SURFACE_STRIDE]};
            column <= for_source ? u & wrap[`GPU_POINT_X] : x;

            {take, step, finished} <= 3'd0;
            writing <= line_clock[1:0] == 2'd1 && was_stepping && unclipped;
            case (line_clock[1:0])
                2'd1:
                    source_word <= reads_source(mode[`GPU_BLIT_MODE_OPERATION])
                                 ? host_read_data : 32'd0;
                2'd2: begin
                    beat = !copper_passed && (drawing ? line_clock[2]
                         : !(closing && line_clock == `GPU_LINE_CLOCKS - 2));
                    // A write that arrives in this clock is in time for the next beat.
                    take     <= beat && !was_running && (waiting || register_write);
                    stepping <= beat && was_running;
                    awake    <= was_running || waiting || register_write;
                end
                2'd3: begin
                    step      <= was_stepping;
                    finished  <= last_step;
                    unclipped <= x >= clip_first[`GPU_POINT_X] && x <= clip_last[`GPU_POINT_X]
                              && y >= clip_first[`GPU_POINT_Y] && y <= clip_last[`GPU_POINT_Y];
                end
                2'd0:
                    running <= started || was_running && !last_step;
            endcase
        end

        if (rst)
            {awake, running, take, stepping, step, finished, writing} <= 7'd0;
    end

    // What is asked of the host port. A pixel is repeated through the word, and the byte mask and
    // blit_keep pick the copy that counts.
    always @* begin : request
        reg [31:0] texel;
        reg [7:0]  pixel;
        reg [2:0]  at;

        {blit_valid, blit_address, blit_write_mask, blit_write_data, blit_keep} = 0;
        {texel, pixel, at} = 0;
        if (stepping) begin
            blit_address = address;
            blit_valid   = line_clock[1] == line_clock[0];
            if (writing) begin
                texel = words ? source_word : {24'd0, texel_of(
                            source_word, source_position, mode[`GPU_BLIT_MODE_SOURCE_BPP])};
                pixel = texel[7:0] | colour[7:0];
                at    = target_position[2:0];
                case (mode[`GPU_BLIT_MODE_TARGET_BPP])
                    `GPU_BPP_1: {blit_keep, pixel} = {~(8'h01 << at), {8{pixel[0]}}};
                    `GPU_BPP_2: {blit_keep, pixel} = {~(8'h03 << {at[2:1], 1'b0}), {4{pixel[1:0]}}};
                    `GPU_BPP_4: {blit_keep, pixel} = {~(8'h0f << {at[2], 2'b0}), {2{pixel[3:0]}}};
                    `GPU_BPP_8: ;
                endcase
                if (words)
                    blit_keep = 8'd0;
                blit_write_mask = words ? 4'hf : 4'd1 << target_position[4:3];
                blit_write_data = words ? source_word | colour : {4{pixel}};
                blit_valid      = texel != 32'd0 || !mode[`GPU_BLIT_MODE_MASKED]
                               || !reads_source(mode[`GPU_BLIT_MODE_OPERATION]);
            end
            if (address[19:18] == 2'd0)  // below MAP there is no memory
                blit_valid = 1'b0;
        end
    end
endmodule
`default_nettype wire
