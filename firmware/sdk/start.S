// From reset to main, and from an interrupt to kakel_interrupt.
#include "firmware/sdk/profile.h"

    .section .note.kakel, "", @note
    .balign 4
    .word 6, 8, ELF_NOTE_TYPE  // The sizes of the name and of the two words after it
    .asciz "Kakel"
    .balign 4
    .word ELF_NOTE_VERSION, KAKEL_PROFILE

// RAM's first word. The stack lies between it and the rest of the program.
    .section .reset, "ax"
    .globl _start
    .type _start, @function
_start:
    j start_program
    .size _start, . - _start

// Zeroes the words from a0 up to a1.
.macro clear start, end
    la a0, \start
    la a1, \end
    jal clear_words
.endm

// Nothing here counts on what an earlier run left in RAM, so the reset button restarts a program.
    .section .text.start_program, "ax"
    .type start_program, @function
start_program:
    .option push
    .option norelax
    la gp, __global_pointer$
    .option pop
    la sp, __stack_top
    la tp, __tls_base
    la t0, trap_entry
    csrw mtvec, t0

    la a0, __data_start
    la a1, __data_end
    la a2, __data_source
    j 2f
1:  lw t0, (a2)
    sw t0, (a0)
    addi a2, a2, 4
    addi a0, a0, 4
2:  bltu a0, a1, 1b

    clear __data_end, __bss_end
    clear __map_zeroed_start, __map_zeroed_end
    clear __tile_zeroed_start, __tile_zeroed_end
    clear __sprite_zeroed_start, __sprite_zeroed_end

    call __libc_init_array
    li a0, 0
    li a1, 0
    call main
    tail exit

1:  sw zero, (a0)
    addi a0, a0, 4
clear_words:
    bltu a0, a1, 1b
    ret
    .size start_program, . - start_program

// Stores or loads the registers that a C function may change, apart from t0.
.macro caller_saved instruction
    .set .Lslot, 4
    .irp register, ra, t1, t2, t3, t4, t5, t6, a0, a1, a2, a3, a4, a5, a6, a7
    \instruction \register, .Lslot(sp)
    .set .Lslot, .Lslot + 4
    .endr
.endm

    .section .text.trap_entry, "ax"
    .type trap_entry, @function
trap_entry:
    sw t0, -64(sp)
    csrr t0, mcause
    bgez t0, exception
    addi sp, sp, -64
    caller_saved sw
    mv a0, t0
    call kakel_interrupt
    caller_saved lw
    lw t0, (sp)
    addi sp, sp, 64
    mret

exception:
    // A call to nowhere has no function of its own to blame, so blame the call.
    addi t0, t0, -CAUSE_FETCH_FAULT
    bnez t0, 1f
    csrr t0, mepc
    beq t0, ra, 1f
    addi ra, ra, -4
    csrw mepc, ra
1:  unimp  // A second exception halts the CPU with the facts of the first
    .size trap_entry, . - trap_entry

    .section .text.kakel_interrupt, "ax"
    .weak kakel_interrupt
    .type kakel_interrupt, @function
kakel_interrupt:
    ebreak
    .size kakel_interrupt, . - kakel_interrupt
