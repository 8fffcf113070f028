demo.polygons.art := art/face.png:texture:4bpp:in=map art/logo.png:sheet art/letters.png:8x8
# The bitmap's 256 colours, which the program works out.
demo.polygons.packing := --reserve-colours 256
