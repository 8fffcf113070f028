#!/bin/sh
# Usage: try.sh PREFIX
# Does, in the present folder, what a user does with an installed Kakel.
set -eux
PATH=$1/bin:$PATH
export PKG_CONFIG_PATH="$1/lib/pkgconfig"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER MAKEFLAGS MAKELEVEL BUILD
export XDG_RUNTIME_DIR="$PWD"
exec < /dev/null

has_a_picture() {
    [ "$(identify -format %k "$1")" -gt 12 ]
}

[ "$(kakel where)" = "$1/share/kakel" ]
[ "$(kakel --version)" = "kakel $(pkg-config --modversion kakel-model)" ]

kakel new 'mitt första spel'
make -C 'mitt första spel' run FRAMES=12
has_a_picture 'mitt första spel/build/game.png'

kakel view 'mitt första spel/art/level.tmx' --engine both --headless --frames 1 --screenshot map.png
has_a_picture map.png
kakel run "$1/share/kakel/demos/mode7.elf" --engine model --headless --frames 5 --screenshot demo.png
has_a_picture demo.png
kakel fuzz --seed 1 --count 2

# pkg-config puts a backslash before a space, and xargs takes it away.
example=$1/share/kakel/examples/model_library.c
pkg-config --cflags --libs kakel-model | xargs cc -Wall -Wextra -Werror "$example" -o example
./example > frame.ppm
[ "$(convert frame.ppm -format '%wx%h %[hex:p{0,100}] %[hex:p{639,479}]' info:)" = \
    '640x480 002266 116622' ]

# As a simulator's test bench would have it: C++, in a shared object.
printf '#include "kakel_model.h"\nvoid run(struct system *it) { system_run(it, 1); }\n' > bench.cpp
pkg-config --cflags --libs kakel-model | xargs c++ -shared -fPIC -Wl,--no-undefined bench.cpp -o bench.so
