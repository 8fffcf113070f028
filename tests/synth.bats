# The system fits the smallest board, and the synthesis scripts refuse what they should.
load support/boards

# synthesize BODY: a stand-in GPU with that body, in a top that adds one LUT of its own.
synthesize() {
    cat > "$BATS_TEST_TMPDIR/design.v" << END
module kakel_gpu (input clk, input [11:0] dac_bits, input [9:0] in, output reg [7:0] out);
    $1
endmodule
module top #(parameter PROFILE = 0) (input clk, input [9:0] in, output [7:0] out, output odd);
    kakel_gpu gpu (.clk(clk), .dac_bits(12'h332), .in(in), .out(out));
    assign odd = ^in[5:0];
endmodule
END
    run tools/synth.sh "$BATS_TEST_TMPDIR" xc6s top 0 3-3-2 "$BATS_TEST_TMPDIR/design.v"
}

refused_with() {
    [ "$status" -eq 1 ]
    [[ $output == *"$1"* ]]
    [ ! -e "$BATS_TEST_TMPDIR/report.json" ]
}

# place_and_route SYSTEM_MHZ DVI_MHZ CROSSING_NS: with stand-ins for nextpnr, which reports those,
# and for ecppack.
place_and_route() {
    cat > "$BATS_TEST_TMPDIR/timing.json" << END
{"fmax": {"clk_50": {"achieved": $1}, "clk_125": {"achieved": $2}}, "critical_paths": [
    {"from": "posedge clk_50", "to": "posedge clk_125", "path": [{"delay": 1}, {"delay": $3}]},
    {"from": "posedge clk_50", "to": "posedge clk_50", "path": [
        {"type": "clk-to-q", "delay": 5.5},
        {"type": "routing", "delay": 14.25, "net": "gpu.texel_LUT4_Z"},
        {"type": "setup", "delay": 0.25, "to": {"cell": "gpu.colour_TRELLIS_FF_Q"}}]}]}
END
    echo '{"luts": 1}' > "$BATS_TEST_TMPDIR/report.json"
    printf '#!/bin/sh\ntouch kakel.bit\n' > "$BATS_TEST_TMPDIR/pack"
    chmod +x "$BATS_TEST_TMPDIR/pack"
    run tools/timing.sh "$BATS_TEST_TMPDIR" 1 true ./pack
}

# timing_fails WORDS SYSTEM_MHZ DVI_MHZ CROSSING_NS: and takes an earlier bitstream away.
timing_fails() {
    touch "$BATS_TEST_TMPDIR/kakel.bit"
    place_and_route "${@:2}"
    [ "$status" -eq 1 ]
    [[ $output == *"$1"*"there is no bitstream"* ]]
    [ ! -e "$BATS_TEST_TMPDIR/kakel.bit" ]
}

@test "the system takes at most 85% of the Nexys 3's LUTs, and the GPU at most 6,000" {
    # This is the netlist that tests/board_video.bats simulates.
    local report=$BUILD/video/netlist/report.json limits=()
    for column in LUTs FFs KiB DSPs; do limits+=("$(board_field nexys3 "$column")"); done
    tools/synth_fit.sh "$report" nexys3 "${limits[@]}"
    jq -e ".luts <= 0.85 * ${limits[0]} and .gpu_luts <= 6000" "$report"
    # Had a memory been optimised away, the small profile's 44 KiB would not all be there.
    jq -e '.bram_kib > 44 and .gpu_luts > 0 and .luts > .gpu_luts' "$report"
}

@test "LUTs used as memory and as shift registers are counted, and so are inverters" {
    # 4 LUTs hold 32 x 6 bits, one is the shift register, and one inverts. dac_bits is a constant.
    synthesize 'reg [5:0] small_ram [0:31];
        reg [15:0] delay;
        always @(posedge clk) small_ram[in[4:0]] <= in[9:4];
        always @(posedge clk) delay <= {delay, in[0]};
        always @* out = {dac_bits[1] ^ in[1], delay[15], small_ram[in[9:5]]};'
    [ "$status" -eq 0 ]
    [ "$(jq -c . "$BATS_TEST_TMPDIR/report.json")" = \
        '{"luts":7,"ffs":0,"bram_kib":0,"dsps":0,"gpu_luts":6}' ]
}

@test "a latch is refused" {
    synthesize 'always @* if (in[8]) out = in[7:0];'
    refused_with "Latch inferred for signal"
}

@test "a large memory outside block RAM is refused" {
    synthesize 'reg [7:0] unclocked [0:1023];
        always @(posedge clk) unclocked[in] <= in[7:0];
        always @* out = unclocked[~in];'
    refused_with "The memory unclocked has over 4096 bits but is not in block RAM"
}

@test "a design fits up to each limit of the part, and no further" {
    local report=$BATS_TEST_TMPDIR/report.json
    echo '{"luts": 10, "ffs": 20, "bram_kib": 30, "dsps": 40, "gpu_luts": 5}' > "$report"
    tools/synth_fit.sh "$report" board 10 20 30 40
    run tools/synth_fit.sh "$report" board 9 20 29 40
    [ "$status" -eq 1 ]
    [ "${lines[-1]}" = "It does not fit: LUTs; Block RAM, KiB" ]
    run tools/synth_fit.sh "$report" board 10 19 30 39
    [ "$status" -eq 1 ]
    [ "${lines[-1]}" = "It does not fit: Flip-flops; DSP blocks" ]
}

@test "make synth with no board names the boards" {
    run make synth
    [ "$status" -ne 0 ]
    [[ $output == *"needs BOARD=name; the boards are basys3 nexys-a7-100t"* ]]
}

@test "timing that is just met gives a bitstream, the critical path and fmax_mhz" {
    place_and_route 50 125 11
    [ "$status" -eq 0 ]
    [[ $output == *"19.7  gpu.texel"*"20.0  into gpu.colour"*"reaches 50 MHz"* ]]
    [ -e "$BATS_TEST_TMPDIR/kakel.bit" ]
    jq -e '. == {luts: 1, fmax_mhz: 50}' "$BATS_TEST_TMPDIR/report.json"
}

@test "there is no bitstream if either clock, or the crossing between them, is too slow" {
    timing_fails "needs 50 MHz" 49.99 125 11
    timing_fails "needs 125 MHz" 50 124.99 11
    timing_fails "may take 12 ns" 50 125 11.01
    timing_fails "needs 125 MHz" 50 null 11
}
