#!/bin/sh
# Usage: ise.sh FOLDER PART TOP PROFILE_NUMBER UCF VERILOG...
# Makes FOLDER/kakel.bit with ISE, from the memory images in FOLDER.
set -eu
. tools/bitstream/common.sh

folder=$1 part=$2 top=$3 profile=$4 ucf=$5
shift 5
rm -f "$folder/kakel.bit"
need xst ngdbuild map par bitgen

# With the sources beside it, ISE sees no path that could hold a space.
rm -rf "$folder/rtl"
cp -R rtl "$folder/rtl"
cp "$ucf" "$folder/kakel.ucf"
cd "$folder"

printf 'verilog work %s\n' "$@" > kakel.prj
cat > kakel.xst << END
run
-ifn kakel.prj
-ifmt MIXED
-top $top
-ofn kakel.ngc
-p $part
-vlgincdir {rtl}
-generics {PROFILE=$profile INIT_FILE="ram.mem" MAP_FILE="map.mem" TILE_FILE="tile.mem" \
SPRITE_FILE="sprite.mem" PALETTE_FILE="palette.mem"}
END

logged xst -ifn kakel.xst
logged ngdbuild -uc kakel.ucf kakel.ngc kakel.ngd
logged map -ol high -w -o kakel_map.ncd kakel.ngd kakel.pcf
logged par -ol high -w kakel_map.ncd kakel.ncd kakel.pcf
# To par, failed timing is only a warning.
grep -q 'All constraints were met' par.out || fail "Timing failed; see $PWD/par.out"
logged bitgen -w -g StartUpClk:JtagClk kakel.ncd kakel.bit
