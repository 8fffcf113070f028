demo.shmup.art := art/font.png:font:8x8 art/ship.png:28x28 art/foes.png:40x40 art/bullets.png:8x8 \
    art/shot.png:8x16 art/prize.png:14x14 art/blast.png:40x40 art/boss.png:bitmap \
    art/logo.png:bitmap art/nebula.png:bitmap:repeat art/station.tmx:plane
demo.shmup.packing := --reserve-colours 16
demo.shmup.ldflags := -DPICOLIBC_INTEGER_PRINTF_SCANF -Wl,--defsym=__stack_bytes=4096
