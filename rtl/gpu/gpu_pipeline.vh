// What the GPU's modules agree on. None of it can be seen from outside the GPU.
`ifndef GPU_PIPELINE_VH
`define GPU_PIPELINE_VH

// The clock of the draw span at which pixel 0 reaches each stage. A pixel takes two clocks, one
// for each layer of a pair.
`define GPU_DIVIDER_CLOCK 11
`define GPU_WARP_CLOCK    16  // the table goes into its sampler three pixels early
`define GPU_SAMPLER_CLOCK 22
`define GPU_MIXER_CLOCK   31

// A pixel on its way to the mixer. A clear one sorts behind every depth.
`define GPU_PIXEL        12:0
`define GPU_PIXEL_CLEAR  12
`define GPU_PIXEL_DEPTH  11:9
`define GPU_PIXEL_COLOUR 8:0

// An entry of a sprite buffer. Its depth and colour lie as in a pixel; colour 0 is clear.
`define GPU_ENTRY         17:0
`define GPU_ENTRY_CLASSES 17:12

// Whether a byte address is in an aligned block, and whether a word address bypasses the queue.
`define GPU_LIES_IN(address, start, bytes) (({12'd0, address} & -(bytes)) == (start))
`define GPU_IS_DIRECT(address) `GPU_LIES_IN({address, 2'b00}, 0, `GPU_DIRECT_END)

// What a host access is for, one bit each. All are low between accesses.
`define GPU_HOST               12:0
`define GPU_HOST_MAP           0
`define GPU_HOST_TILE          1
`define GPU_HOST_SPRITE        2
`define GPU_HOST_PALETTE_READ  3
`define GPU_HOST_PALETTE_WRITE 4    // this and the rest are only ever written
`define GPU_HOST_TABLE         8:5  // a bit for each word of a sprite
`define GPU_HOST_MATRICES      9
`define GPU_HOST_PICTURE       10
`define GPU_HOST_LAYERS        11
`define GPU_HOST_BLITTER       12

`endif
