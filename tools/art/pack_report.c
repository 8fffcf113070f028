// The table of what each input takes of each memory.
#include <stdio.h>
#include <string.h>

#include "tools/art/pack_steps.h"

static void print_row(const char *label, const char *kind, int width, const size_t *bytes) {
    printf("%-*s  %-7s", width, label, kind);
    for (Memory memory = 0; memory <= MEMORY_PALETTE; memory++)
        printf(" %8zu", memory == MEMORY_PALETTE ? bytes[memory] / 4 : bytes[memory]);
    putchar('\n');
}

static bool any(const size_t *bytes) {
    for (Memory memory = 0; memory <= MEMORY_PALETTE; memory++)
        if (bytes[memory])
            return true;
    return false;
}

void pack_report(const Pack *pack, const PackInput *inputs, unsigned count) {
    g_autofree char *title =
        g_strdup_printf("Bytes of the %s profile", profile_name(pack->profile));
    int width = (int)strlen(title);
    size_t shared[MEMORY_COUNT], left[MEMORY_COUNT];
    for (Memory memory = 0; memory <= MEMORY_PALETTE; memory++) {
        left[memory] = pack_room(pack, memory);
        shared[memory] = pack->used[memory];
        for (unsigned i = 0; i < count; i++)
            shared[memory] -= inputs[i].used[memory];
    }
    for (unsigned i = 0; i < count; i++)
        width = MAX(width, (int)strlen(inputs[i].name));

    printf("%-*s  %-7s", width, title, "");
    for (Memory memory = 0; memory <= MEMORY_PALETTE; memory++)
        printf(" %8s", memory == MEMORY_PALETTE ? "Colours" : memory_name(memory));
    putchar('\n');
    for (unsigned i = 0; i < count; i++)
        print_row(inputs[i].name, pack_kind_name(inputs[i].kind), width, inputs[i].used);
    if (any(shared))
        print_row("Shared", "", width, shared);
    print_row("Used", "", width, pack->used);
    if (any(pack->reserved))
        print_row("Reserved", "", width, pack->reserved);
    print_row("Free", "", width, left);
    fputs(pack->notes->str, stdout);
}
