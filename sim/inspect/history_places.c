#include "sim/inspect/history_places.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <stdlib.h>
#include <string.h>

#include "sim/cli.h"

enum { MOST_NESTING = 64, LONGEST_NAME = 200 };

static bool is_library_file(const char *path) {
    return strstr(path, "firmware/sdk/") || strstr(path, "/newlib/") || strstr(path, "/libgcc/");
}

static Dwarf_Word number_of(Dwarf_Die *die, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(die, name, &attribute), &number);
    return number;
}

// The linker leaves the code that it drops at address 0.
static size_t word_at(Dwarf_Addr address) {
    return (CLAMP(address, SYS_RAM, SYS_RAM + 4 * (Dwarf_Addr)RAM_WORDS) - SYS_RAM) / 4;
}

typedef struct {
    Places *places;
    Place *innermost;  // by word: the function that it is the code of, whoever's that is
    Dwarf_Files *files;
} Reading;

// `call` is the line that this function was inlined at, if it has a file.
static void mark_function(const Reading *reading, Dwarf_Die *die, Place function, Place call) {
    bool is_own_call = call.file && !is_library_file(call.file);
    Dwarf_Addr base, start, end;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(die, next, &base, &start, &end)) > 0;) {
        for (size_t word = word_at(start); word < word_at(end); word++) {
            reading->innermost[word] = function;
            if (is_own_call)
                reading->places->at[word] = call;
        }
    }
}

// Outer functions come first, so inner ones stand.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_NESTING
static void read_functions(const Reading *reading, Dwarf_Die *parent, Place outer, int depth) {
    Dwarf_Die die;
    if (depth == MOST_NESTING || dwarf_child(parent, &die) != 0)
        return;
    do {
        int tag = dwarf_tag(&die);
        Place function = outer, call = outer;
        call.file = NULL;
        if (tag == DW_TAG_inlined_subroutine) {
            call.file = dwarf_filesrc(reading->files, number_of(&die, DW_AT_call_file), NULL, NULL);
            call.line = (int)number_of(&die, DW_AT_call_line);
        }
        if (tag == DW_TAG_inlined_subroutine || tag == DW_TAG_subprogram) {
            bool has_host = call.file && !is_library_file(call.file);
            function = (Place){dwarf_diename(&die), .host = has_host ? outer.function : NULL};
            mark_function(reading, &die, function, call);
        }
        read_functions(reading, &die, function, depth + 1);
    } while (dwarf_siblingof(&die, &die) == 0);
}

static void read_lines(const Reading *reading, Dwarf_Lines *lines, size_t count) {
    Places *places = reading->places;
    for (size_t i = 0; i + 1 < count; i++) {
        Dwarf_Line *line = dwarf_onesrcline(lines, i);
        const char *file = dwarf_linesrc(line, NULL, NULL);
        Dwarf_Addr start = 0, end = 0;
        bool is_gap = false;
        dwarf_lineaddr(line, &start);
        dwarf_lineaddr(dwarf_onesrcline(lines, i + 1), &end);
        dwarf_lineendsequence(line, &is_gap);
        is_gap |= start < SYS_RAM;  // or a dropped line would reach to the first that is kept
        for (size_t word = word_at(start); file && !is_gap && word < word_at(end); word++) {
            if (!is_library_file(file)) {
                places->at[word] = reading->innermost[word];
                places->at[word].file = file;
                dwarf_lineno(line, &places->at[word].line);
            }
            places->is_library[word] = !places->at[word].file;
        }
    }
}

// If the program has lines, code with none is the compiler's, such as the merged constructors.
static void disown_the_rest(Places *places) {
    bool has_lines = false;
    for (size_t word = 0; word < RAM_WORDS; word++)
        has_lines |= places->at[word].file != NULL;
    for (size_t word = 0; has_lines && word < RAM_WORDS; word++)
        places->is_library[word] = !places->at[word].file;
}

Places *places_open(const Program *program) {
    Places *places = allocate(sizeof *places);
    places->program = program;
    places->dwarf = dwarf_begin_elf(program_elf(program), DWARF_C_READ, NULL);
    Reading reading = {places, .innermost = allocate(RAM_WORDS * sizeof(Place))};
    Dwarf_Die die;
    for (Dwarf_CU *unit = NULL;
         dwarf_get_units(places->dwarf, unit, &unit, NULL, NULL, &die, NULL) == 0;) {
        Dwarf_Lines *lines;
        size_t count;
        if (dwarf_getsrcfiles(&die, &reading.files, NULL) != 0 ||
            dwarf_getsrclines(&die, &lines, &count) != 0)
            continue;
        read_functions(&reading, &die, (Place){0}, 0);
        read_lines(&reading, lines, count);
    }
    free(reading.innermost);
    disown_the_rest(places);
    return places;
}

void places_close(Places *places) {
    dwarf_end(places->dwarf);
    free(places);
}

// Up to any of `ends`.
static void append_name(GString *text, const char *name, const char *ends) {
    char *safe = printable(name);
    g_string_append_len(text, safe, (gssize)MIN(strcspn(safe, ends), LONGEST_NAME));
    free(safe);
}

static Place place_of(const Places *places, uint32_t pc) {
    Place place = pc - SYS_RAM < 4 * RAM_WORDS ? places->at[word_at(pc)] : (Place){0};
    if (!place.function)
        place.function = program_function_at(places->program, pc);
    return place;
}

// The compiler adds the likes of ".constprop.0" to its own copies of a function.
void places_name(const Places *places, uint32_t pc, uint32_t caller, GString *text) {
    Place place = place_of(places, pc);
    if (!place.function) {
        g_string_append_printf(text, "the code at 0x%08x", pc);
        return;
    }
    if (pc - SYS_RAM < 4 * RAM_WORDS && places->is_library[word_at(pc)])
        g_string_append(text, "the SDK's ");
    append_name(text, place.function, ".");
    const char *from = place.host ? place.host : place_of(places, caller).function;
    if (from && strcmp(from, place.function) == 0)  // The compiler has split it
        from = NULL;
    if (place.file) {
        const char *slash = strrchr(place.file, '/');
        g_string_append(text, " (");
        append_name(text, slash ? slash + 1 : place.file, "");
        g_string_append_printf(text, ":%d", place.line);
    }
    if (from) {
        g_string_append(text, place.file ? ", from " : " (from ");
        append_name(text, from, ".");
    }
    if (place.file || from)
        g_string_append_c(text, ')');
}
