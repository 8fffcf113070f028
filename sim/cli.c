#include "sim/cli.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <glib.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 32, FIRST_OPTION = 256, MESSAGE_BYTES = 2048, ESCAPE_BYTES = 4 };

const char *const ENGINE_NAMES[] = {"rtl", "model", "both", NULL};

char *printable(const char *text) {
    char *safe = allocate(strlen(text) * ESCAPE_BYTES + 1);
    char *end = safe;
    for (const char *at = text, *next; *at; at = next) {
        gunichar character = g_utf8_get_char_validated(at, -1);
        bool valid = g_unichar_validate(character);
        next = valid ? g_utf8_next_char(at) : at + 1;
        if (valid && !g_unichar_iscntrl(character))
            end = stpncpy(end, at, next - at);
        else
            end += snprintf(end, ESCAPE_BYTES + 1, "\\x%02x", (unsigned char)next[-1]);
    }
    return safe;
}

static bool is_muted;

void mute_complaints(bool muted) {
    is_muted = muted;
}

bool complain(const char *format, ...) {
    if (is_muted)
        return false;
    char message[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    char *safe = printable(message);
    fflush(stdout);
    fprintf(stderr, "kakel: %s\n", safe);
    free(safe);
    return false;
}

void *allocate(size_t bytes) {
    void *memory = calloc(1, bytes ? bytes : 1);
    if (!memory) {
        fputs("kakel: out of memory\n", stderr);
        exit(STATUS_FAILED);
    }
    return memory;
}

bool dac_bits_parse(const char *text, unsigned *dac_bits) {
    size_t length = strlen(text);
    size_t step = length == 5 && text[1] == '-' && text[3] == '-' ? 2 : 1;
    *dac_bits = 0;
    for (size_t i = 0; i < 3; i++) {
        if (length != 2 * step + 1 || text[i * step] < '1' || text[i * step] > '8')
            return false;
        *dac_bits = *dac_bits << 4 | (text[i * step] - '0');
    }
    return true;
}

// What follows the option's name: "N", "rtl|model|both" or nothing.
static void describe_argument(const Option *option, char *text, size_t size) {
    snprintf(text, size, "%s", option->argument ? option->argument : "");
    for (size_t i = 0; option->choices && option->choices[i]; i++) {
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s", i ? "|" : "", option->choices[i]);
    }
}

static void print_help(const Command *command) {
    printf("Usage: %s%s%s [options]\n\n%s\n\n", command->name, command->operand ? " " : "",
           command->operand ? command->operand : "", command->summary);
    for (const Option *option = command->options; option->name; option++) {
        char argument[256];
        describe_argument(option, argument, sizeof argument);
        printf("  --%s %-*s %s\n", option->name, 26 - (int)strlen(option->name), argument,
               option->help);
    }
}

static bool set_number(const Option *option, const char *text) {
    uint64_t maximum = option->maximum ? option->maximum : UINT64_MAX;
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(text, &end, strncmp(text, "0x", 2) == 0 ? 16 : 10);
    if (!isdigit((unsigned char)text[0]) || *end || errno || number < option->minimum ||
        number > maximum)
        return complain("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                        option->name, option->minimum, maximum, text);
    *option->number = number;
    return true;
}

static bool set_choice(const Option *option, const char *text) {
    for (unsigned i = 0; option->choices[i]; i++) {
        if (strcmp(text, option->choices[i]) == 0) {
            *option->choice = i;
            return true;
        }
    }
    char choices[256];
    describe_argument(option, choices, sizeof choices);
    return complain("--%s takes %s, not '%s'", option->name, choices, text);
}

static bool set_option(const Option *option, const char *text) {
    if (option->given)
        *option->given = true;
    if (option->number)
        return set_number(option, text);
    if (option->choice)
        return set_choice(option, text);
    if (option->text)
        *option->text = text;
    else
        *option->flag = true;
    return true;
}

typedef struct {
    const char **words;
    int count, most;
} Operands;

static bool take_operand(const Command *command, Operands *operands, const char *text) {
    if (operands->count == operands->most)
        return complain("unexpected argument '%s'; see %s --help", text, command->name);
    operands->words[operands->count++] = text;
    return true;
}

int parse_operands(const Command *command, int argc, char **argv, const char **words, int most) {
    struct option known[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        int takes = option->flag ? no_argument : required_argument;
        known[i + 1] = (struct option){option->name, takes, NULL, FIRST_OPTION + i};
    }

    Operands operands = {words, 0, most};
    bool ok = true;
    optind = 0;
    for (int found; ok && (found = getopt_long(argc, argv, "-:h", known, NULL)) != -1;) {
        if (found == 'h') {
            print_help(command);
            exit(STATUS_OK);
        }
        // getopt takes any next word as the value, even another option.
        if (found >= FIRST_OPTION && optarg == argv[optind - 1] && strncmp(optarg, "--", 2) == 0) {
            found = ':';
            optind--;
        }
        if (found >= FIRST_OPTION)
            ok = set_option(&command->options[found - FIRST_OPTION], optarg);
        else if (found == 1)
            ok = take_operand(command, &operands, optarg);
        else if (found == ':')
            ok = complain("%s needs a value; see %s --help", argv[optind - 1], command->name);
        else if (optopt == 'h' || optopt >= FIRST_OPTION)
            ok = complain("%.*s takes no value", (int)strcspn(argv[optind - 1], "="),
                          argv[optind - 1]);
        else if (optopt > 0)
            ok = complain("unknown option '-%c'; see %s --help", optopt, command->name);
        else
            ok = complain("unknown option '%s'; see %s --help", argv[optind - 1], command->name);
    }
    while (ok && optind < argc)
        ok = take_operand(command, &operands, argv[optind++]);
    if (ok && command->operand && !operands.count)
        ok = complain("%s is missing; see %s --help", command->operand, command->name);
    if (!ok)
        exit(STATUS_BAD_INPUT);
    return operands.count;
}

const char *parse_command(const Command *command, int argc, char **argv) {
    const char *operand = NULL;
    parse_operands(command, argc, argv, &operand, command->operand ? 1 : 0);
    return operand;
}
