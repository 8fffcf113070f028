#!/bin/sh
# Usage: qemu.sh FILE
# Runs an ELF file or an image of RAM on QEMU, cut down to Kakel's instruction set, and prints what
# it sends to the UART. QEMU's board has RAM and a UART's data register where Kakel has them.
exec timeout 60 qemu-system-riscv32 -machine virt -m 16M -nodefaults -display none -bios none \
    -cpu rv32,a=off,c=off,f=off,d=off,h=off,s=off,u=off,zba=off,zbb=off,zbc=off,zbs=off,mmu=off,pmp=off \
    -serial file:/dev/stdout -device "loader,file=$(printf '%s' "$1" | sed 's/,/,,/g'),addr=0x80000000"
