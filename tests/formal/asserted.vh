// The claims that follow are this proof's own.
`undef PROMISE
`undef LEMMA
`undef COVER
`define PROMISE(name, claim) `AT_START(claim) always @* if (!starting) name: assert(claim);
`define LEMMA(name, claim) \
    `AT_START(claim) always @* if (!starting && !SEARCHING) name: assert(claim);
`define COVER(name, state) always @* if (!starting) name: cover(state);
