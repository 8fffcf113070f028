# Holds nextpnr's report for the ULX3S to what the design needs. A figure that is missing is a fault.
def tenths: if . then . * 10 | floor / 10 else "unknown" end;
def rate($clock): [.fmax | to_entries[] | select(.key | contains($clock)) | .value.achieved] | min;

# nextpnr measures the paths between two clocks, but holds them to nothing. rtl/boards/kakel_dvi.v
# leaves 16 ns for those into its fast clock; a quarter is kept for skew and jitter.
def crossing_limit_ns: 12;
def crossing($from; $to):
    [.critical_paths[] | select((.from | contains($from)) and (.to | contains($to))) |
        [.path[].delay] | add] | max;

rate("clk_50") as $system | rate("clk_125") as $dvi | crossing("clk_50"; "clk_125") as $crossing | {
    fmax_mhz: ($system | tenths),
    measured: [
        "\nThe system's clock reaches \($system | tenths) MHz, and DVI's \($dvi | tenths) MHz.",
        "The longest path from one to the other takes \($crossing | tenths) ns."
    ],
    faults: [
        if ($system // 0) < 50 then "The system's clock needs 50 MHz." else empty end,
        if ($dvi // 0) < 125 then "DVI's clock needs 125 MHz." else empty end,
        if ($crossing // infinite) > crossing_limit_ns
        then "A path into DVI's clock may take \(crossing_limit_ns) ns." else empty end,
        if crossing("clk_125"; "clk_50") then "No path may leave DVI's clock." else empty end
    ]
}
