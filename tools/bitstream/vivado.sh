#!/bin/sh
# Usage: vivado.sh FOLDER BOARD
# Makes FOLDER/kakel.bit with Vivado, from the memory images in FOLDER.
set -eu
. tools/bitstream/common.sh

root=$PWD
cd "$1"
rm -f kakel.bit
need vivado
logged vivado -mode batch -source "$root/constraints/vivado/batch.tcl" -tclargs "$2"
# Tcl's copy rounds the file's time down, and make compares it.
touch -c kakel.bit
