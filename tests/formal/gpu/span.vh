// The pipelines have finished with the RAMs by the end of a draw span, whatever the sprites are.
// After a reset they empty themselves in the frame's first line, before the host has a beat.
`define SAMPLER(pair) \
    {pair.sampler.tile_valid, pair.sampler.texel_valid, pair.sampler.entry_valid, \
     pair.sampler.map_valid, pair.sampler.index_valid, pair.sampler.cell_valid, pair.even_valid}

`INSIDE \gpu.map_valid_0 , \gpu.map_valid_1 , \gpu.tile_valid_0 , \gpu.tile_valid_1 ,
        \gpu.sprite_valid_0 , \gpu.sprite_valid_1 , \gpu.table_valid , \gpu.palette_valid ,
        \gpu.mixer.colour_valid ;

wire reading = |{gpu.map_valid_0, gpu.map_valid_1, gpu.tile_valid_0, gpu.tile_valid_1,
                 gpu.sprite_valid_0, gpu.sprite_valid_1, gpu.table_valid, gpu.palette_valid};
wire after_reset = line == 0;

`PROMISE(reads_only_in_a_span, !reading || gpu.drawing && !gpu.span_ending || gpu.clearing)
`PROMISE(ring_is_written_between_reads,
         !(gpu.mixer.colour_valid && gpu.scanout.read_valid && clock[0]))

// Whether a pipeline (first stage in bit 0) is as empty as `clocks` with no input leave it.
function emptied(input [8:0] stages, input signed [12:0] clocks);
    emptied = clocks <= 0 || (stages & ~(9'h1ff << clocks)) == 0;
endfunction

wire [10:0] row_clocks = gpu.low_res ? 640 : 1280;
wire        in_a_row   = gpu.drawing && !second_line && clock != 0;

// The first line of a later frame is like that after a reset, but with everything asleep.
`define BUSY_AFTER_RESET (after_reset && !gpu.low_res && gpu.clearing == (clock < 128))

// The layers.

`INSIDE [1:0] \gpu.layers.active ;
`INSIDE \gpu.layers.stepping , \gpu.layers.stepping_first ,
        \gpu.layers.pair_0.even_valid , \gpu.layers.second.pair_1.even_valid ,
        \gpu.layers.pair_0.sampler.cell_valid , \gpu.layers.second.pair_1.sampler.cell_valid ,
        \gpu.layers.pair_0.sampler.index_valid , \gpu.layers.second.pair_1.sampler.index_valid ,
        \gpu.layers.pair_0.sampler.map_valid , \gpu.layers.second.pair_1.sampler.map_valid ,
        \gpu.layers.pair_0.sampler.entry_valid , \gpu.layers.second.pair_1.sampler.entry_valid ,
        \gpu.layers.pair_0.sampler.texel_valid , \gpu.layers.second.pair_1.sampler.texel_valid ,
        \gpu.layers.pair_0.sampler.tile_valid , \gpu.layers.second.pair_1.sampler.tile_valid ;

wire [6:0]  sampler_0 = `SAMPLER(gpu.layers.pair_0), sampler_1 = `SAMPLER(gpu.layers.second.pair_1);
wire [12:0] since_stepping = after_reset ? clock : clock - (`GPU_SAMPLER_CLOCK - 1 + row_clocks);

`LEMMA(layers_finish, gpu.layers.active == 0
       || (in_a_row || `BUSY_AFTER_RESET) && clock <= `GPU_MIXER_CLOCK + row_clocks)
`LEMMA(stepping_ends, !gpu.layers.stepping && !gpu.layers.stepping_first
       || in_a_row && gpu.layers.active != 0 && since_stepping[12])
`LEMMA(samplers_empty, emptied(sampler_0, gpu.layers.active[0] ? since_stepping : 9)
                       && emptied(sampler_1, gpu.layers.active[1] ? since_stepping : 9))

// The sprites.

`INSIDE [8:0]  \gpu.sprites.scan.count , \gpu.sprites.walk_pair ;
`INSIDE [9:0]  \gpu.sprites.walk_last_i ;
`INSIDE [10:0] \gpu.sprites.scan.budget ;
`INSIDE \gpu.sprites.busy , \gpu.sprite_dropped , \gpu.sprites.scan.test_valid ,
        \gpu.sprites.scan.admit_valid , \gpu.sprites.walk_valid , \gpu.sprites.walk_more ,
        \gpu.sprites.transform.multiply_valid , \gpu.sprites.transform.sum_valid ,
        \gpu.sprites.place_valid , \gpu.sprites.lane_0.line_valid , \gpu.sprites.lane_1.line_valid ,
        \gpu.sprites.lane_0.texel_valid , \gpu.sprites.lane_1.texel_valid ;

wire [8:0] sprite_stages = {
    gpu.sprite_valid_0 || gpu.sprite_valid_1,
    gpu.sprites.lane_0.texel_valid || gpu.sprites.lane_1.texel_valid,
    gpu.sprites.lane_0.line_valid || gpu.sprites.lane_1.line_valid,
    gpu.sprites.place_valid, gpu.sprites.transform.sum_valid, gpu.sprites.transform.multiply_valid,
    gpu.sprites.walk_valid || gpu.sprites.walk_more,
    gpu.sprites.scan.admit_valid, gpu.sprites.scan.test_valid};

// The clocks that the scan may yet stall for, and those for which it has.
wire [8:0]  last_pair  = gpu.sprites.walk_last_i[9:1];
wire [12:0] may_stall  = (gpu.sprite_dropped ? 0 : gpu.sprites.scan.budget)
                       + (gpu.sprites.walk_more ? last_pair - gpu.sprites.walk_pair : 0);
wire [12:0] row_budget = gpu.low_res ? `GPU_SPRITE_BUDGET_LOW_RES : `GPU_SPRITE_BUDGET;

`LEMMA(walk_ends, !gpu.sprites.walk_more || gpu.sprites.walk_pair < last_pair)
`LEMMA(scan_ends, gpu.sprites.busy ? gpu.sprites.scan.count <= 270 : gpu.sprites.scan.count == 271)
`LEMMA(scan_keeps_its_budget, !gpu.sprites.busy || (after_reset
       ? `BUSY_AFTER_RESET && gpu.sprites.scan.count == 256 + clock && sprite_stages[2:0] == 0
       : gpu.drawing && span_clock != 0
         && span_clock + may_stall <= 13'd1 + gpu.sprites.scan.count + row_budget))
`LEMMA(lanes_empty, emptied(sprite_stages, gpu.sprites.scan.count - 13'd256))

// The mixer. Its stage n carries pixels in clocks of n's parity, or leftovers in the first n.

`INSIDE [10:0] \gpu.mixer.pace ;
`INSIDE \gpu.mixing , \gpu.mixer.blending , \gpu.mixer.was_in_row , \gpu.second_valid ,
        \gpu.mixer.sorted , \gpu.mixer.reading_top , \gpu.mixer.top_valid ,
        \gpu.mixer.blend.under_valid , \gpu.mixer.blend.weigh_valid , \gpu.mixer.blend.add_valid ,
        \gpu.mixer.blend.fade_valid , \gpu.mixer.blend.finish_valid , \gpu.mixer.blended_valid ;

wire [10:0] pace_0 = `GPU_MIXER_CLOCK - 3 - after_reset, row_end = pace_0 + row_clocks;
wire [5:0]  blend_stages = {gpu.mixer.blended_valid, gpu.mixer.blend.finish_valid,
                            gpu.mixer.blend.fade_valid, gpu.mixer.blend.add_valid,
                            gpu.mixer.blend.weigh_valid, gpu.mixer.blend.under_valid};
wire [12:2] mixer_stages = {gpu.mixer.colour_valid, gpu.mixer.blending ? blend_stages : 6'd0,
                            gpu.mixer.top_valid, gpu.mixer.reading_top, gpu.mixer.sorted,
                            gpu.second_valid};
wire [12:2] may_carry;
for (genvar n = 2; n <= 12; n = n + 1) begin : stages
    assign may_carry[n] = gpu.mixing
                       && (clock <= n || in_a_row && clock[0] == n % 2 && clock <= row_end + n);
end

`LEMMA(mixer_finishes, gpu.mixing ? (in_a_row || `BUSY_AFTER_RESET && !gpu.mixer.blending)
                                    && gpu.mixer.pace == clock - pace_0 && clock <= row_end + 16
                                  : !gpu.mixer.blending)
`LEMMA(row_ends, !gpu.mixer.was_in_row || gpu.mixing && in_a_row && clock <= row_end + 1)
`LEMMA(mixer_keeps_pace, (mixer_stages & ~may_carry) == 0
                         && (!gpu.palette_valid || may_carry[4] || may_carry[5]))

`COVER(every_port_reads, gpu.drawing && &{gpu.map_valid_0, gpu.map_valid_1, gpu.tile_valid_0,
       gpu.tile_valid_1, gpu.sprite_valid_0, gpu.sprite_valid_1, gpu.table_valid,
       gpu.palette_valid})
`COVER(the_whole_budget_is_used, gpu.sprites.busy && span_clock == 271 + row_budget)
