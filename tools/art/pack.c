#include "tools/art/pack.h"

#include <inttypes.h>
#include <string.h>

#include "sim/cli.h"

void pack_init(Pack *pack, const char *prefix) {
    pack->names = c_names_new();
    pack->prefix = c_name(pack->names, "%s", prefix);
    pack->header = g_string_new(NULL);
    pack->source = g_string_new(NULL);
    pack->notes = g_string_new(NULL);
    pack->files = g_ptr_array_new_with_free_func(g_free);
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        pack->images[memory] = g_byte_array_new();
}

void pack_free(Pack *pack) {
    g_hash_table_unref(pack->names);
    g_string_free(pack->header, TRUE);
    g_string_free(pack->source, TRUE);
    g_string_free(pack->notes, TRUE);
    g_ptr_array_unref(pack->files);
    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        g_byte_array_unref(pack->images[memory]);
}

static size_t room_in(const Pack *pack, Memory memory, unsigned profile) {
    return memory_bytes(memory, profile) - pack->reserved[memory] - pack->used[memory];
}

size_t pack_room(const Pack *pack, Memory memory) {
    return room_in(pack, memory, pack->profile);
}

unsigned pack_last_colour(const Pack *pack) {
    unsigned last = GPU_COLOUR_COUNT - 1;
    while (last && !pack->palette.colours[last])
        last--;
    return last;
}

static size_t whole_words(size_t bytes) {
    return (bytes + 3) & ~(size_t)3;
}

static bool complain_of_room(const Pack *pack, const PackInput *input, Memory memory, size_t bytes,
                             const char *advice) {
    g_autoptr(GString) help = g_string_new(advice ? advice : "use less art");
    if (pack->used[memory])
        g_string_append_printf(help, "; or shrink the other art there (%zu bytes)",
                               pack->used[memory]);
    if (pack->reserved[memory])
        g_string_append_printf(help, "; or reserve less (%zu bytes)", pack->reserved[memory]);
    for (unsigned profile = pack->profile + 1; profile < PROFILE_COUNT; profile++) {
        if (bytes <= room_in(pack, memory, profile)) {
            g_string_append_printf(help, "; or use the %s profile", profile_name(profile));
            break;
        }
    }
    return complain(
        "%s does not fit in %s: it needs %zu bytes, and %zu of the %s profile's %" PRIu32
        " are free. To make it fit, %s",
        input ? input->path : "the art", memory_name(memory), bytes, pack_room(pack, memory),
        profile_name(pack->profile), memory_bytes(memory, pack->profile), help->str);
}

bool pack_take(Pack *pack, PackInput *input, Memory memory, size_t bytes, const char *advice) {
    if (pack->raw && memory == MEMORY_RAM)
        return true;
    bytes = whole_words(bytes);
    if (bytes > pack_room(pack, memory))
        return complain_of_room(pack, input, memory, bytes, advice);
    pack->used[memory] += bytes;
    if (input)
        input->used[memory] += bytes;
    GByteArray *image = pack->images[memory];
    g_byte_array_set_size(image, pack->used[memory]);
    if (bytes)
        memset(image->data + image->len - bytes, 0, bytes);
    return true;
}

static const char *owner_name(const Pack *pack, const PackInput *input) {
    return input ? input->name : pack->prefix;
}

const char *pack_place(Pack *pack, PackInput *input, const char *part, Memory memory,
                       const void *data, size_t bytes, const char *advice) {
    size_t offset = pack->used[memory];
    if (!pack_take(pack, input, memory, bytes, advice))
        return NULL;
    if (data && pack->used[memory] > offset)
        memcpy(pack->images[memory]->data + offset, data, bytes);
    if (pack->raw)
        return memory == MEMORY_RAM ? "" : pack_constant(pack, input, (int64_t)offset, "%s", part);

    const char *name = c_name(pack->names, "%s_%s", owner_name(pack, input), part);
    g_string_append_printf(pack->source, "\nstatic %suint8_t %s[%zu] ", data ? "const " : "", name,
                           MAX(bytes, 1));
    if (memory == MEMORY_RAM)
        g_string_append(pack->source, "__attribute__((aligned(4)))");
    else
        g_string_append_printf(pack->source, "%sIN_%s", data ? "" : "ZEROED_", memory_name(memory));
    if (data) {
        g_string_append(pack->source, " = ");
        c_append_numbers(pack->source, data, bytes, 1);
    }
    g_string_append(pack->source, ";\n");
    return name;
}

const char *pack_constant(Pack *pack, const PackInput *input, int64_t value, const char *format,
                          ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *name = c_constant_name(pack->names, "%s_%s", owner_name(pack, input), text);
    g_string_append_printf(pack->header,
                           value < 0 ? "#define %s (%" PRId64 ")\n" : "#define %s %" PRId64 "\n",
                           name, value);
    return name;
}

void pack_begin_object(Pack *pack, const char *type, const char *name) {
    if (!pack->raw)
        g_string_append_printf(pack->header, "extern const %s %s;\n", type, name);
    g_string_append_printf(pack->source, "\nconst %s %s = ", type, name);
}

void pack_note(Pack *pack, const PackInput *input, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_strdup_printf("%s: %s", input ? input->path : pack->prefix, text);
    g_autofree char *safe = printable(line);
    g_string_append_printf(pack->notes, "%s\n", safe);
}

void pack_depend(Pack *pack, const char *path) {
    g_ptr_array_add(pack->files, g_strdup(path));
}
