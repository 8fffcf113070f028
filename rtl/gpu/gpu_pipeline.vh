// What the stages of a row agree on. None of it can be seen from outside the GPU.
`ifndef GPU_PIPELINE_VH
`define GPU_PIPELINE_VH

// The clock of the draw span at which pixel 0 reaches each stage. A pixel takes two clocks, one
// for each layer of a pair.
`define GPU_SAMPLER_CLOCK 12
`define GPU_MIXER_CLOCK   21

// A pixel on its way to the mixer. A clear one sorts behind every depth, and has the backdrop's
// colour.
`define GPU_PIXEL        12:0
`define GPU_PIXEL_ORDER  12:9  // {clear, depth}
`define GPU_PIXEL_COLOUR 8:0
`define GPU_PIXEL_CLEAR  13'h1000

`endif
