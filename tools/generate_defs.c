// Prints the lists in defs/ as a C header, a Verilog header, a VHDL package or a page of the
// manual.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef enum { SECTION, ADDRESS, CONSTANT, REGISTER, FORMAT, FIELD } Kind;

typedef struct {
    Kind kind;
    const char *name;
    const char *text;
    unsigned value;
    const char *access;  // of a register
    const char *owner;   // of a field
    unsigned msb, lsb;
} Definition;

#define SECTION(title, about) {SECTION, title, .text = (about)},
#define ADDRESS(id, address, about) {ADDRESS, #id, about, .value = (address)},
#define CONSTANT(id, number, about) {CONSTANT, #id, about, .value = (number)},
#define REGISTER(id, offset, mode, about) {REGISTER, #id, about, offset, .access = (mode)},
#define FORMAT(id, about) {FORMAT, #id, .text = (about)},
#define FIELD(word, id, high, low, about) {FIELD, #id, about, .owner = #word, high, low},
#define PROFILE_MEMORY(id, memory, kib)                                                            \
    {CONSTANT, "PROFILE_" #id "_" #memory "_BYTES", #kib " KiB", .value = 1024 * (kib)},
#define PROFILE(id, number, ram, map, tile, sprite, boards)                                        \
    {CONSTANT, "PROFILE_" #id, boards, .value = (number)},                                         \
        PROFILE_MEMORY(id, RAM, ram) PROFILE_MEMORY(id, MAP, map) PROFILE_MEMORY(id, TILE, tile)   \
            PROFILE_MEMORY(id, SPRITE, sprite)

static const Definition definitions[] = {
#include "defs/gpu.def"
#include "defs/system.def"
    SECTION("Memory profiles", "A program is linked for one of these.")
#include "defs/profiles.def"
};

static const Definition *const definitions_end =
    definitions + sizeof definitions / sizeof *definitions;

static const char notice[] = "Generated from defs/*.def by `make defs`. Do not edit.";

static void print_c_field(const Definition *field) {
    const char *owner = field->owner;
    const char *name = field->name;
    unsigned mask = (0xffffffffU >> (31 - field->msb)) & (0xffffffffU << field->lsb);
    printf("#define %s_%s_SHIFT %u\n", owner, name, field->lsb);
    printf("#define %s_%s_MASK 0x%08x\n", owner, name, mask);
    printf("#define %s_%s(value) (((uint32_t)(value) << %u) & 0x%08xU)\n", owner, name, field->lsb,
           mask);
    printf("#define %s_%s_OF(word) (((uint32_t)(word) & 0x%08xU) >> %u)\n", owner, name, mask,
           field->lsb);
}

static void print_c(void) {
    printf("// %s\n"
           "// A field has _SHIFT and _MASK, a builder NAME(value) and a reader NAME_OF(word).\n"
           "#ifndef KAKEL_DEFS_H\n#define KAKEL_DEFS_H\n\n"
           "#ifndef __ASSEMBLER__\n#include <stdint.h>\n#endif\n",
           notice);
    for (const Definition *def = definitions; def < definitions_end; def++) {
        if (def->kind == SECTION)
            printf("\n// %s\n", def->name);
        else if (def->kind == CONSTANT)
            printf("#define %s %u\n", def->name, def->value);
        else if (def->kind == FIELD)
            print_c_field(def);
        else if (def->kind != FORMAT)
            printf("#define %s 0x%x\n", def->name, def->value);
    }
    printf("\n#endif\n");
}

static void print_verilog(void) {
    printf("// %s\n// A field is a bit range: word[`NAME].\n"
           "`ifndef KAKEL_DEFS_VH\n`define KAKEL_DEFS_VH\n",
           notice);
    for (const Definition *def = definitions; def < definitions_end; def++) {
        if (def->kind == SECTION)
            printf("\n// %s\n", def->name);
        else if (def->kind == CONSTANT)
            printf("`define %s %u\n", def->name, def->value);
        else if (def->kind == FIELD)
            printf("`define %s_%s %u:%u\n", def->owner, def->name, def->msb, def->lsb);
        else if (def->kind != FORMAT)
            printf("`define %s 'h%x\n", def->name, def->value);
    }
    printf("\n`endif\n");
}

// VHDL is for those who bring their own system, and its integers could not hold SYS_RAM.
static bool is_for_vhdl(const Definition *def) {
    const char *name = def->kind == FIELD ? def->owner : def->name;
    return strncmp(name, "GPU_", 4) == 0 || strncmp(name, "PROFILE_", 8) == 0;
}

// A field's name is joined to its owner's, which keeps END and others clear of reserved words.
static void print_vhdl(void) {
    printf("-- %s\n-- A field is a bit range, for `field` and `field_of` in the package kakel.\n"
           "package kakel_defs is\n"
           "    type kakel_field is record\n        msb, lsb : natural;\n    end record;\n",
           notice);
    for (const Definition *def = definitions; def < definitions_end; def++) {
        if (!is_for_vhdl(def->kind == SECTION ? def + 1 : def))
            continue;
        if (def->kind == SECTION)
            printf("\n    -- %s\n", def->name);
        else if (def->kind == CONSTANT)
            printf("    constant %s : natural := %u;\n", def->name, def->value);
        else if (def->kind == FIELD)
            printf("    constant %s_%s : kakel_field := (%u, %u);\n", def->owner, def->name,
                   def->msb, def->lsb);
        else if (def->kind != FORMAT)
            printf("    constant %s : natural := 16#%x#;\n", def->name, def->value);
    }
    printf("end package;\n");
}

// A section holds either plain values or words with fields; its first entry says which.
static void print_markdown_heading(const Definition *section) {
    printf("\n## %s\n\n", section->name);
    if (*section->text)
        printf("%s\n\n", section->text);
    if (section[1].kind == ADDRESS || section[1].kind == CONSTANT)
        printf("| Name | Value | Meaning |\n|---|---|---|\n");
    else
        printf("| Name | Offset | Bits | Access | Meaning |\n|---|---|---|---|---|\n");
}

static void print_markdown(void) {
    printf("<!-- %s -->\n# Registers and constants\n\n"
           "C, Verilog and VHDL use these names; a field's is joined to its register's, as in\n"
           "`GPU_DISPLAY_LOW_RES`. Registers reset to 0 unless their entry says otherwise. Bits\n"
           "that are not listed do nothing, and read as 0 in a register. Write them as 0.\n",
           notice);
    for (const Definition *def = definitions; def < definitions_end; def++) {
        if (def->kind == SECTION)
            print_markdown_heading(def);
        else if (def->kind == ADDRESS)
            printf("| `%s` | 0x%05x | %s |\n", def->name, def->value, def->text);
        else if (def->kind == CONSTANT)
            printf("| `%s` | %u | %s |\n", def->name, def->value, def->text);
        else if (def->kind == REGISTER)
            printf("| **`%s`** | 0x%02x | | %s | %s |\n", def->name, def->value, def->access,
                   def->text);
        else if (def->kind == FORMAT)
            printf("| **`%s`** | | | | %s |\n", def->name, def->text);
        else if (def->msb == def->lsb)
            printf("| %s | | %u | | %s |\n", def->name, def->msb, def->text);
        else
            printf("| %s | | %u:%u | | %s |\n", def->name, def->msb, def->lsb, def->text);
    }
}

int main(int argc, char **argv) {
    const char *extension = argc == 2 ? argv[1] : "";
    if (strcmp(extension, ".h") == 0) {
        print_c();
    } else if (strcmp(extension, ".vh") == 0) {
        print_verilog();
    } else if (strcmp(extension, ".vhd") == 0) {
        print_vhdl();
    } else if (strcmp(extension, ".md") == 0) {
        print_markdown();
    } else {
        fputs("usage: generate_defs .h|.vh|.vhd|.md\n", stderr);
        return 2;
    }
    return fflush(stdout) != 0;
}
