demo.qix.art := art/lake.png:bitmap art/paper.png:bitmap:repeat art/pieces.png:texture:in=sprite \
    art/logo.png:80x36
demo.qix.packing := --reserve-tile 30000
