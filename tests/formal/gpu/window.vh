// The queue, the copper and the blitter never ask for the host port at once, so none loses a write
// there, and nothing is written in a draw span.
`INSIDE       \gpu.writers.queued_valid , \gpu.writers.copper_valid , \gpu.writers.blit_valid ,
              \gpu.writers.copper_passed , \gpu.writers.copper_beat ,
              \gpu.writers.with_copper.copper.awake , \gpu.writers.with_copper.copper.turn ,
              \gpu.writers.with_copper.copper.decode_valid ,
              \gpu.writers.with_blitter.blitter.awake , \gpu.writers.with_blitter.blitter.stepping ,
              \gpu.writers.with_blitter.blitter.writing ;
`INSIDE [2:0] \gpu.writers.with_copper.copper.history ;
`INSIDE [6:0] \gpu.writers.with_copper.copper.count ;
`define COPPER(name)  gpu.writers.with_copper.copper.name
`define BLITTER(name) gpu.writers.with_blitter.blitter.name

wire [3:0] asking = {gpu.clearing, gpu.writers.queued_valid, gpu.writers.copper_valid,
                     gpu.writers.blit_valid};
wire       writes_map = gpu.host_select[`GPU_HOST_MAP] && gpu.host_write_mask != 0;

`PROMISE(one_asks_at_a_time, (asking & asking - 4'd1) == 0)
`PROMISE(no_access_in_a_span, !gpu.drawing || gpu.host_select == 0)
`PROMISE(map_is_still_for_the_copper, !(gpu.copper_map_valid && writes_map))
`PROMISE(no_memory_access_while_clearing, !gpu.clearing || gpu.host_select[8:0] == 0)
`PROMISE(copper_reads_after_the_layers, !gpu.copper_map_valid || !gpu.drawing || gpu.span_ending)

wire [11:0] turn_clock = span_clock - (span_clocks - 8);

`LEMMA(copper_counts, !`COPPER(turn) || has_rows && turn_clock >= 2 && turn_clock <= 135
                      && `COPPER(count) == (turn_clock < 4 ? 0 : turn_clock - 4 >> 1)
                      && `COPPER(awake) == (turn_clock != 2))
`LEMMA(copper_finishes, !`COPPER(awake) || has_rows && turn_clock >= 3 && turn_clock <= 140)
`LEMMA(copper_sleeps, `COPPER(awake) || {`COPPER(decode_valid), `COPPER(history),
       gpu.copper_map_valid, gpu.writers.copper_valid,
       gpu.writers.copper_passed, gpu.writers.copper_beat} == 0)
`LEMMA(blitter_waits_for_clearing, !(gpu.clearing && `BLITTER(awake)))
`LEMMA(blitter_sleeps, `BLITTER(awake) && (!gpu.drawing || gpu.span_ending)
                       || !`BLITTER(stepping) && !`BLITTER(writing))

`COVER(the_copper_writes, gpu.writers.copper_valid)
`COVER(a_blit_beside_the_queue, gpu.writers.queued_valid && `BLITTER(stepping))
