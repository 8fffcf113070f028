// How the design writes to an array: `RAM_WRITE(words[address], data);
//
// Synthesis tools recognise a RAM by its non-blocking write. But Verilator keeps four temporaries
// for each of those and looks at them in every clock, which would more than double the cost of
// simulation, so it gets a blocking one. That means the same, since no RAM is read where it is
// being written, as long as a block that also reads the array puts the read first.
`ifndef KAKEL_RAM_VH
`define KAKEL_RAM_VH
`ifdef VERILATOR
`define RAM_WRITE(place, value) \
    /* verilator lint_off BLKSEQ */ place = value /* verilator lint_on BLKSEQ */
`else
`define RAM_WRITE(place, value) place <= value
`endif
`endif
