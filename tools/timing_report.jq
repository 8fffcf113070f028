# Turns nextpnr's report into the system clock's critical path, a line for each net on it.
def tenths: . * 10 | floor | "\(. / 10 | floor).\(. % 10)";

# Yosys names a new net after a neighbour, followed by the cells and pins on the way from it.
def nearest_signal: sub("_(TRELLIS|LUT4|CCU2C|PFUMX|L6MUX21|MULT18X18D|DP16KD|PDPW16KD).*"; "");

(.critical_paths[] | select(.from == .to and (.from | contains("clk_50"))) | .path |
    "\nThe critical path, in ns:",
    (foreach .[] as $step (0; . + $step.delay;
        "\("     \(tenths)"[-5:])  " + (
            if $step.type == "routing" then $step.net | nearest_signal
            elif $step.type == "setup" then "into \($step.to.cell | nearest_signal)"
            else empty
            end))))
