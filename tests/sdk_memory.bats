# The SDK's memcpy and memset move words, where the C library's move bytes.
load support/kakel

@test "every profile links the SDK's memcpy and memset" {
    for profile in small medium large; do
        program=$OUT/demos/$profile/kart.elf
        for name in memcpy memset; do
            address=$(riscv64-unknown-elf-nm "$program" | awk -v name="$name" '$3 == name { print $1 }')
            riscv64-unknown-elf-addr2line -e "$program" "0x$address" | grep /libc_glue.c:
        done
    done
}
