// Prints what the C run-time set up, then spoils all of it, so that a second run from the same
// memories shows whether start-up did its work again.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "firmware/sdk/runtime.h"

static volatile int initialised = 1234, large_initialised[40] = {[39] = 56};
static volatile int zeroed, constructed;
static _Thread_local volatile int thread_initialised = 78, thread_zeroed;
__attribute__((section(".noinit"))) static volatile int kept;
__attribute__((section(".map"))) static volatile int in_map = 11;
__attribute__((section(".tile"))) static volatile int in_tile = 22;
__attribute__((section(".sprite"))) static volatile int in_sprite = 33;
__attribute__((section(".zeroed.map"))) static volatile int zeroed_map;
__attribute__((section(".zeroed.tile"))) static volatile int zeroed_tile;
__attribute__((section(".zeroed.sprite"))) static volatile int zeroed_sprite;
static int copied;

__attribute__((constructor)) static void construct(void) {
    constructed++;
}

static void count_copied(char character) {
    copied += character;
}

static void print_at_exit(void) {
    printf("copied %d\n", copied);
}

int main(void) {
    printf("data %d %d\n", initialised, large_initialised[39]);
    printf("bss %d, constructed %d\n", zeroed, constructed);
    printf("thread %d %d, errno %d\n", thread_initialised, thread_zeroed, errno);
    printf("art %d %d %d\n", in_map, in_tile, in_sprite);
    printf("zeroed art %d %d %d\n", zeroed_map, zeroed_tile, zeroed_sprite);
    printf("%s run\n", kept == 0x600d ? "later" : "first");

    void *fits = malloc(KAKEL_RAM_BYTES / 16);
    void *too_large = malloc(KAKEL_RAM_BYTES);
    printf("heap %d %d\n", fits != NULL, too_large != NULL);
    free(fits);
    free(too_large);

    kakel_stdout_copy_to(count_copied);
    fputs("A\n", stderr);
    kakel_stdout_copy_to(NULL);

    initialised = large_initialised[39] = zeroed = thread_initialised = thread_zeroed = errno = -1;
    zeroed_map = zeroed_tile = zeroed_sprite = -1;
    kept = 0x600d;
    atexit(print_at_exit);
    return 42;
}
