// What every proof's top starts with. It has `clk` and `rst`, and its inputs are the solver's.
//
// A promise is what the manual says. A lemma says enough about the design's insides for induction.
// A proof asserts both. A search, for a cover or a planted fault, asserts only the promises.
`ifdef SEARCH
localparam SEARCHING = 1;
`else
localparam SEARCHING = 0;
`endif

// A search cannot go a frame deep. So in the whole GPU it starts as the induction does: anywhere,
// with every claim true for STEPS clocks. All else starts with one clock of reset.
localparam FROM_RESET = !(SEARCHING && STARTS_ANYWHERE);

reg [3:0] age = 0;
always @($global_clock) age <= age + (age < `STEPS);
wire starting = FROM_RESET ? $initstate : age < `STEPS;

always @* if (starting && FROM_RESET) assume(rst);

`define GIVEN(claim) always @* if (!starting) assume(claim);
`define AT_START(claim) always @* if (starting && !FROM_RESET) assume(claim);
`include "asserted.vh"

// Declares a signal inside an instance. Yosys joins the two by name as it flattens the design.
`define INSIDE (* hierconn, mem2reg *) wire
