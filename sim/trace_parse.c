// From a trace's text to its steps. It touches no file.
#include <glib.h>
#include <inttypes.h>
#include <string.h>

#include "defs/kakel_defs.h"
#include "sim/cli.h"
#include "sim/trace.h"

#define BLANKS " \t"

// The settings that are not parameters, as bits of Parser's `given`.
enum { GIVEN_PROFILE = PARAMETER_COUNT, GIVEN_DAC, GIVEN_SEED };

typedef struct {
    Trace *trace;
    const char *name;
    uint32_t line;
    char *rest;  // of the line

    bool has_heading, has_steps;
    unsigned given, profile;
    uint64_t clock;  // of the line before
    bool can_load;
} Parser;

#define refuse(parser, format, ...)                                                                \
    complain("%s:%" PRIu32 ": " format, (parser)->name, (parser)->line, __VA_ARGS__)

// "" at the end of the line.
static const char *next_word(Parser *parser) {
    char *word = parser->rest + strspn(parser->rest, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    parser->rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

static bool has_word(const Parser *parser) {
    return *parser->rest;
}

static bool is(const char *word, const char *keyword) {
    return g_ascii_strcasecmp(word, keyword) == 0;
}

static bool parse_decimal(const Parser *parser, const char *word, const char *what, uint64_t least,
                          uint64_t most, uint64_t *number) {
    guint64 value = 0;
    bool valid = g_ascii_string_to_unsigned(word, 10, least, most, &value, NULL);
    *number = value;
    return valid ||
           refuse(parser, "%s is a decimal number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                  what, least, most, word);
}

static bool take_hex(Parser *parser, const char *what, uint32_t least, uint32_t most,
                     uint32_t *number) {
    const char *word = next_word(parser);
    if (!*word)
        return refuse(parser, "%s is missing", what);
    const char *digits = word + (g_ascii_strncasecmp(word, "0x", 2) == 0 ? 2 : 0);
    guint64 value = 0;
    bool valid = g_ascii_string_to_unsigned(digits, 16, least, most, &value, NULL);
    *number = (uint32_t)value;
    return valid || refuse(parser, "%s is a hexadecimal number from %x to %x, not '%.40s'", what,
                           least, most, word);
}

static bool parse_heading(Parser *parser) {
    const char *text = parser->rest;
    if (g_ascii_strncasecmp(text, TRACE_HEADING, strlen(TRACE_HEADING)) != 0)
        return refuse(parser, "a trace starts with '" TRACE_HEADING TRACE_FORMAT "', not '%.40s'",
                      text);
    const char *format = text + strlen(TRACE_HEADING);
    parser->has_heading = true;
    return strcmp(format, TRACE_FORMAT) == 0 ||
           refuse(parser, "this kakel reads format " TRACE_FORMAT ", not format '%.40s'", format);
}

static bool give_once(Parser *parser, unsigned setting, const char *name) {
    if (parser->has_steps)
        return refuse(parser, "%s must be set before the first line with a clock", name);
    if (parser->given >> setting & 1)
        return refuse(parser, "%s is set twice", name);
    parser->given |= 1U << setting;
    return true;
}

static bool parse_profile(Parser *parser, const char *word) {
    for (parser->profile = 0; parser->profile < PROFILE_COUNT; parser->profile++)
        if (is(word, profile_name(parser->profile)))
            return true;
    return refuse(parser, "the profile is small, medium or large, not '%.40s'", word);
}

static bool parse_parameter(Parser *parser, unsigned index, const char *word) {
    const ParameterRule *rule = &PARAMETER_RULES[index];
    uint64_t value = 0;
    if (!give_once(parser, index, rule->name) ||
        !parse_decimal(parser, word, rule->name, rule->least, rule->most, &value))
        return false;
    parser->trace->parameters.values[index] = (uint32_t)value;
    return rule->field || !(value & (value - 1)) ||
           refuse(parser, "%s is a power of two, not %s", rule->name, word);
}

static bool parse_setting(Parser *parser, const char *name) {
    const char *word = next_word(parser);
    if (is(name, "profile"))
        return give_once(parser, GIVEN_PROFILE, "profile") && parse_profile(parser, word);
    if (is(name, "seed"))
        return give_once(parser, GIVEN_SEED, "seed") &&
               parse_decimal(parser, word, "the seed", 0, UINT64_MAX, &parser->trace->seed);
    if (is(name, "dac"))
        return give_once(parser, GIVEN_DAC, "dac") &&
               (dac_bits_parse(word, &parser->trace->dac_bits) ||
                refuse(parser, "dac takes " DAC_BITS_RULE ", not '%.40s'", word));
    for (unsigned i = 0; i < PARAMETER_COUNT; i++)
        if (is(name, PARAMETER_RULES[i].name))
            return parse_parameter(parser, i, word);
    return refuse(parser,
                  "a line starts with a clock, profile, dac, seed or a parameter such as LAYERS, "
                  "not '%.40s'",
                  name);
}

// What has not been set follows from the profile.
static void end_settings(Parser *parser) {
    Parameters defaults = parameters_of(parser->profile, VARIANT_FULL);
    for (unsigned i = 0; i < PARAMETER_COUNT; i++)
        if (!(parser->given >> i & 1))
            parser->trace->parameters.values[i] = defaults.values[i];
    if (!parser->trace->dac_bits)
        parser->trace->dac_bits = profile_dac_bits(parser->profile);
    parser->has_steps = true;
}

static bool add(Parser *parser, TraceStep step) {
    step.clock = parser->clock;
    step.line = parser->line;
    return trace_add(parser->trace, step) ||
           refuse(parser, "this is over the limit of %d accesses, resets and loaded words",
                  TRACE_MAX_STEPS);
}

static bool take_address(Parser *parser, uint32_t *address) {
    return take_hex(parser, "the address", 0, SYS_GPU_SPAN - 1, address) &&
           (*address % 4 == 0 ||
            refuse(parser, "the address counts bytes, and %x is not a multiple of 4", *address));
}

static bool is_in_memory(const Parameters *parameters, uint32_t address) {
    Memory memory = memory_at(SYS_GPU + address);
    return memory != MEMORY_COUNT &&
           SYS_GPU + address - memory_address(memory) < parameters_memory_bytes(parameters, memory);
}

static bool parse_load(Parser *parser) {
    if (parser->clock || !parser->can_load)
        return refuse(parser, "%s", "a load comes at clock 0, before any write or read");
    TraceStep step = {.kind = STEP_LOAD};
    if (!take_address(parser, &step.address))
        return false;
    do {
        if (!is_in_memory(&parser->trace->parameters, step.address))
            return refuse(parser, "this GPU has no memory to load at %x", step.address);
        if (!take_hex(parser, "a word to load", 0, UINT32_MAX, &step.data) || !add(parser, step))
            return false;
        step.address += 4;
    } while (has_word(parser));
    return true;
}

static bool parse_write(Parser *parser) {
    TraceStep step = {.kind = STEP_WRITE};
    uint32_t mask = 0xf;
    if (!take_address(parser, &step.address) ||
        !take_hex(parser, "the data", 0, UINT32_MAX, &step.data) ||
        (has_word(parser) && !take_hex(parser, "the byte mask", 1, 0xf, &mask)))
        return false;
    step.write_mask = (uint8_t)mask;
    return add(parser, step);
}

static bool parse_read(Parser *parser) {
    TraceStep step = {.kind = STEP_READ};
    if (!take_address(parser, &step.address))
        return false;
    step.is_checked = has_word(parser);
    return (!step.is_checked || take_hex(parser, "the data", 0, UINT32_MAX, &step.data)) &&
           add(parser, step);
}

static bool parse_step(Parser *parser, const char *word) {
    if (!parser->has_steps)
        end_settings(parser);
    uint64_t clock = 0;
    if (!parse_decimal(parser, word, "a clock", 0, TRACE_MAX_CLOCK, &clock))
        return false;
    if (clock < parser->clock)
        return refuse(parser, "clock %" PRIu64 " is before the line above's, %" PRIu64, clock,
                      parser->clock);
    parser->clock = clock;

    const char *verb = next_word(parser);
    if (is(verb, "load"))
        return parse_load(parser);
    parser->can_load = false;
    if (is(verb, "write"))
        return parse_write(parser);
    if (is(verb, "read"))
        return parse_read(parser);
    if (is(verb, "end")) {
        parser->trace->end = MAX(clock, 1);
        return true;
    }
    if (!is(verb, "reset"))
        return refuse(parser, "after a clock comes write, read, load, reset or end, not '%.40s'",
                      verb);
    bool added = add(parser, (TraceStep){.kind = STEP_RESET});
    parser->clock = 0;
    parser->can_load = true;
    return added;
}

static bool parse_line(Parser *parser, const char *text, size_t length) {
    const char *comment = memchr(text, '#', length);
    if (comment)
        length = comment - text;
    if (length > TRACE_MAX_LINE_BYTES)
        return refuse(parser, "the line is over the limit of %d bytes", TRACE_MAX_LINE_BYTES);
    char copy[TRACE_MAX_LINE_BYTES + 1];
    memcpy(copy, text, length);
    copy[length] = '\0';
    parser->rest = g_strstrip(copy);
    if (!has_word(parser))
        return true;
    if (!parser->has_heading)
        return parse_heading(parser);
    if (parser->trace->end)
        return refuse(parser, "nothing may follow the end, but here is '%.40s'", parser->rest);

    const char *word = next_word(parser);
    return (g_ascii_isdigit(*word) ? parse_step(parser, word) : parse_setting(parser, word)) &&
           (!has_word(parser) ||
            refuse(parser, "'%.40s' is too much; a comment starts with #", next_word(parser)));
}

static bool parse_lines(Parser *parser, const char *text, size_t length) {
    if (length > TRACE_MAX_BYTES)
        return complain("%s is over the limit of %d MiB", parser->name, TRACE_MAX_BYTES >> 20);
    if (length && memchr(text, '\0', length))
        return complain("%s is not plain text; if it is UTF-16, save it as UTF-8", parser->name);
    for (size_t at = length >= 3 && memcmp(text, "\ufeff", 3) == 0 ? 3 : 0; at < length;) {
        size_t end = at;
        while (end < length && text[end] != '\n' && text[end] != '\r')
            end++;
        parser->line++;
        if (!parse_line(parser, text + at, end - at))
            return false;
        at = end + (end + 1 < length && memcmp(text + end, "\r\n", 2) == 0 ? 2 : 1);
    }
    if (!parser->has_steps)
        end_settings(parser);
    return parser->has_heading ||
           complain("%s is empty; a trace starts with '" TRACE_HEADING TRACE_FORMAT "'",
                    parser->name);
}

bool trace_parse(Trace *trace, const char *name, const char *text, size_t length) {
    *trace = (Trace){.seed = 1};
    Parser parser = {.trace = trace, .name = name, .profile = PROFILE_SMALL, .can_load = true};
    if (parse_lines(&parser, text, length))
        return true;
    trace_free(trace);
    return false;
}
