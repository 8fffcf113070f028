// The claims that follow are another proof's.
`undef PROMISE
`undef LEMMA
`undef COVER
`define PROMISE(name, claim) `AT_START(claim) `GIVEN(claim)
`define LEMMA(name, claim) `PROMISE(name, claim)
`define COVER(name, state)
