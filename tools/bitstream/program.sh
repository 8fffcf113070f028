#!/bin/sh
# Usage: program.sh program|flash FOLDER FAMILY NAME
# Puts FOLDER/kakel.bit into a board's FPGA or flash. NAME is what its programmer calls the board.
set -eu
. tools/bitstream/common.sh

action=$1 family=$3 name=$4
cd "$2"

# A Spartan-6 that starts from flash must do so on its own clock, so that takes another bitstream.
flash_with_impact() {
    need bitgen promgen impact
    logged bitgen -w -g StartUpClk:Cclk kakel.ncd flash.bit
    logged promgen -w -spi -p mcs -c FF -o flash.mcs -s 16384 -u 0000 flash.bit
    cat > flash.cmd << END
setMode -bscan
setCable -p auto
identify
attachflash -position 1 -spi "${FLASH_CHIP:-N25Q128}"
assignfiletoattachedflash -position 1 -file flash.mcs
program -p 1 -dataWidth 1 -spionly -e -v -loadfpga
quit
END
    logged impact -batch flash.cmd
    grep -q 'Programmed successfully' impact.out ||
        fail "iMPACT did not program the flash; see $PWD/impact.out"
}

# openFPGALoader does not know the USB port of the one Spartan-6 board.
case $family/$action in
xc6s/program) need djtgcfg && djtgcfg prog -d Nexys3 -i 0 -f kakel.bit ;;
xc6s/flash) flash_with_impact ;;
*/program) need openFPGALoader && openFPGALoader -b "$name" kakel.bit ;;
*/flash) need openFPGALoader && openFPGALoader -b "$name" -f --verify kakel.bit ;;
esac
