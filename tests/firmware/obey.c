// Does what the first byte on its UART says, for the tests of the kakel program.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "firmware/sdk/hardware.h"

#define NAMED __attribute__((noipa))  // so that a report can name it

NAMED static void load_from(uint32_t address) {
    __asm__ volatile("lw zero, (%0)" : : "r"(address));
}

NAMED static void store_to(uint32_t address) {
    __asm__ volatile("sw zero, (%0)" : : "r"(address));
}

NAMED static void call(uint32_t address) {
    __asm__ volatile("jalr %0" : : "r"(address) : "ra");
}

NAMED static void run_nonsense(void) {
    __asm__ volatile(".word 0xffffffff");
}

NAMED static void call_environment(void) {
    __asm__ volatile("ecall");
}

NAMED static void hit_breakpoint(void) {
    __asm__ volatile("ebreak");
}

NAMED static void recurse(volatile const uint32_t *depth) {
    volatile uint32_t deeper = *depth + 1;
    if (deeper)
        recurse(&deeper);
}

NAMED static void misuse_library(int how, void *nowhere, size_t count) {
    assert(how != '2');
    if (how == '1')
        abort();
    memset(nowhere, 0, count);
    putchar('?');  // so that memset is no tail call
}

NAMED static void sleep_on(uint32_t mie) {
    __asm__ volatile("csrci mstatus, %0; csrw mie, %1; wfi"
                     :
                     : "i"(CSR_MSTATUS_MIE_MASK), "r"(mie));
}

static void show_backdrop(uint32_t colour) {
    gpu_write(GPU_PALETTE, colour);
    gpu_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE(1) | GPU_DISPLAY_NO_DITHER(1));
}

static void echo_until_full_stop(void) {
    for (int byte = getchar(); byte != '.'; byte = getchar())
        putchar(byte);
}

// Looks once a frame, as a game does.
static void print_buttons(void) {
    gpu_write(GPU_IRQ_ENABLE, GPU_EVENTS_VBLANK_MASK);
    for (uint32_t last = UINT32_MAX;;) {
        uint32_t buttons = sys_read(SYS_BUTTONS);
        if (buttons != last)
            printf("%04lx\n", (unsigned long)buttons);
        last = buttons;
        gpu_write(GPU_EVENTS, GPU_EVENTS_VBLANK_MASK);
        sleep_on(CSR_MIE_GPU_MASK);
    }
}

int main(void) {
    switch (getchar()) {
    case 'x':
        return getchar();
    case 'e':
        echo_until_full_stop();
        break;
    case 'k':
        print_buttons();
        break;
    case 'n':
        printf("%08lx\n", (unsigned long)gpu_read(GPU_SPRITE_MEMORY));
        break;
    case 'p':  // in the middle of a frame
        while (GPU_STATUS_ROW_OF(gpu_read(GPU_STATUS)) != GPU_HEIGHT / 2) {
        }
        show_backdrop(0xff9050);
        break;
    case 'q':  // with the last byte still on its way
        sys_write(SYS_UART_DATA, '!');
        sys_write(SYS_EXIT, 0);
        break;
    case 'a':
        sys_write(SYS_ALARM, 5 * GPU_FRAME_CLOCKS);
        sleep_on(CSR_MIE_TIMER_MASK);
        return 7;
    case 'w':
        sleep_on(0);
        break;
    case 'W':
        sleep_on(CSR_MIE_GPU_MASK | CSR_MIE_TIMER_MASK);
        break;
    case 'l':
        load_from(0x20000000);
        break;
    case 'L':
        load_from(SYS_RAM + 0x102);
        break;
    case 's':
        store_to(0);
        break;
    case 'S':
        store_to(SYS_RAM + 0x101);
        break;
    case 'j':
        call(0);
        break;
    case 'J':
        call(SYS_RAM + 2);
        break;
    case 'i':
        run_nonsense();
        break;
    case 'c':
        call_environment();
        break;
    case 'b':
        hit_breakpoint();
        break;
    case 'm':
        misuse_library(getchar(), (void *)0x20000000, 64);
        break;
    case 'r':
        recurse(&(uint32_t){0});
        break;
    default:
        return 99;
    }
    return 0;
}
