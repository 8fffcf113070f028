// The ELF target's seed: a program small enough that most changes hit something that is parsed.
#include "defs/kakel_defs.h"

    .section .note.kakel, "", @note
    .balign 4
    .word 6, 8, ELF_NOTE_TYPE
    .asciz "Kakel"
    .balign 4
    .word ELF_NOTE_VERSION, PROFILE_SMALL

    .text
    .globl _start
    .type _start, @function
_start:
    j _start
    .size _start, . - _start

    .data
    .word 1
