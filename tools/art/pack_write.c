// The files that `kakel pack` makes: C for the SDK, or images of the memories for another CPU.
#include <inttypes.h>
#include <string.h>

#include "sim/cli.h"
#include "tools/art/output.h"
#include "tools/art/pack_steps.h"

#define BANNER "Made by kakel pack"

enum { RAW_FORMAT_VERSION = 1 };

// So that `--out game` does not replace a game.c that someone wrote.
static bool may_replace(const char *stem, const char *suffix) {
    g_autofree char *path = g_strconcat(stem, suffix, NULL);
    g_autofree char *text = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(path, &text, NULL, NULL))
        return true;
    return !*text || g_str_has_prefix(text, "// " BANNER) ||
           complain("%s was not made by kakel pack, so it is left alone; choose another --out",
                    path);
}

static GString *start_c_file(const Pack *pack, Outputs *outputs, const char *stem,
                             const char *suffix) {
    GString *out = outputs_add(outputs, stem, suffix);
    g_string_append_printf(out, "// " BANNER " for the %s profile. Do not edit it.\n",
                           profile_name(pack->profile));
    return out;
}

static void add_header(Pack *pack, Outputs *outputs, const char *stem) {
    GString *out = start_c_file(pack, outputs, stem, ".h");
    const char *guard = c_constant_name(pack->names, "packed %s h", pack->prefix);
    g_string_append_printf(out, "#ifndef %s\n#define %s\n%s%s\n#endif\n", guard, guard,
                           pack->raw ? "" : "\n#include \"kakel.h\"\n", pack->header->str);
}

// The source repeats the header, so that no file's name need stand in an #include.
static void add_source(Pack *pack, Outputs *outputs, const char *stem) {
    GString *out = start_c_file(pack, outputs, stem, ".c");
    g_string_append_printf(out,
                           "#include \"kakel.h\"\n%s\nstatic const uint32_t %s[] IN_PALETTE = ",
                           pack->header->str, c_name(pack->names, "%s palette", pack->prefix));
    c_append_numbers(out, pack->palette.colours, pack_last_colour(pack) + 1, sizeof(uint32_t));
    g_string_append_printf(out, ";\n%s", pack->source->str);
}

// A .bin is as long as the art. A .mem or .coe has every word of the memory, as tools demand.
static void add_images(const Pack *pack, Outputs *outputs, const char *stem, Memory memory) {
    const GByteArray *image = pack->images[memory];
    g_autofree char *name =
        g_ascii_strdown(memory == MEMORY_PALETTE ? "palette" : memory_name(memory), -1);
    g_autofree char *path = g_strdup_printf("%s_%s", stem, name);
    g_string_append_len(outputs_add(outputs, path, ".bin"), (const char *)image->data, image->len);
    GString *mem = outputs_add(outputs, path, ".mem"), *coe = outputs_add(outputs, path, ".coe");
    g_string_append(coe, "memory_initialization_radix=16;\nmemory_initialization_vector=\n");
    uint32_t bytes = memory_bytes(memory, pack->profile);
    for (uint32_t at = 0; at < bytes; at += 4) {
        uint32_t word = 0;
        if (at < image->len)
            memcpy(&word, image->data + at, sizeof word);
        word = GUINT32_FROM_LE(word);
        g_string_append_printf(mem, "%08" PRIx32 "\n", word);
        g_string_append_printf(coe, "%08" PRIx32 "%c\n", word, at + 4 < bytes ? ',' : ';');
    }
}

static void add_raw(Pack *pack, Outputs *outputs, const char *stem) {
    pack_constant(pack, NULL, RAW_FORMAT_VERSION, "format version");
    for (unsigned i = 0; i < GPU_COLOUR_COUNT; i++) {
        uint32_t colour = GUINT32_TO_LE(pack->palette.colours[i]);
        g_byte_array_append(pack->images[MEMORY_PALETTE], (const uint8_t *)&colour, sizeof colour);
    }
    for (Memory memory = MEMORY_MAP; memory <= MEMORY_PALETTE; memory++) {
        if (memory != MEMORY_PALETTE)
            pack_constant(pack, NULL, (int64_t)pack->used[memory], "%s used", memory_name(memory));
        add_images(pack, outputs, stem, memory);
    }
}

// Each input is also a target with no recipe, so that make does not stop when one is deleted.
static void add_dependencies(const Pack *pack, Outputs *outputs, const char *stem) {
    GString *out = outputs_add(outputs, stem, ".d");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *source = g_strconcat(stem, ".c", NULL);
    g_autofree char *header = g_strconcat(stem, ".h", NULL);
    for (unsigned i = 0; i < pack->files->len; i++) {
        char *path = pack->files->pdata[i];
        if (!g_hash_table_add(seen, path))
            continue;
        if (!pack->raw) {
            output_make_path(out, source);
            g_string_append_c(out, ' ');
        }
        output_make_path(out, header);
        g_string_append(out, ": ");
        output_make_path(out, path);
        g_string_append_c(out, '\n');
        output_make_path(out, path);
        g_string_append(out, " :\n");
    }
}

bool pack_write(Pack *pack, const char *stem) {
    if (!may_replace(stem, ".h") || (!pack->raw && !may_replace(stem, ".c")))
        return false;
    g_string_append_c(pack->header, '\n');
    size_t free_colours = pack->reserved[MEMORY_PALETTE] / 4;
    pack_constant(pack, NULL, (int64_t)(GPU_COLOUR_COUNT - free_colours), "free colour");

    g_autoptr(GPtrArray) outputs = outputs_new();
    if (pack->raw)
        add_raw(pack, outputs, stem);
    else
        add_source(pack, outputs, stem);
    add_dependencies(pack, outputs, stem);
    add_header(pack, outputs, stem);
    return outputs_write(outputs);
}
