# Whole frames from a board's pins. `make check-boards` does the same for the other tops.
load support/boards

@test "Yosys's netlist for the Nexys 3 boots, and draws the model's frame at its VGA pins" {
    draws_the_models_frame nexys3 netlist
}

@test "the ULX3S boots from its memory files, and its DVI lanes decode to the model's frame" {
    draws_the_models_frame ulx3s ulx3s
}
