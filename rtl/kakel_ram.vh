// How the design writes to an array: `RAM_WRITE(words[address], data);
//
// No RAM is read where it is being written, so a blocking write means the same as a non-blocking
// one, and infers the same RAM. But Verilator keeps four temporaries for each non-blocking write to
// an array and looks at them in every clock, which would more than double the cost of simulation.
// In a block that also reads the array, put the read first.
`ifndef KAKEL_RAM_VH
`define KAKEL_RAM_VH
`define RAM_WRITE(place, value) \
    /* verilator lint_off BLKSEQ */ place = value /* verilator lint_on BLKSEQ */
`endif
