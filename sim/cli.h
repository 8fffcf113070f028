// What kakel's commands share: exit statuses, error messages and options.
#ifndef SIM_CLI_H
#define SIM_CLI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

// Prints "kakel: " and the message as one line on stderr. Control characters are escaped, so
// untrusted text is safe in it. Returns false, for `return complain(...)`.
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);
// While muted, complain prints nothing: for an attempt that will be made again if it fails.
void mute_complaints(bool muted);

// A copy of the text for a terminal, with control characters and bad UTF-8 escaped. Free it.
char *printable(const char *text);

// Zeroed memory. Ends the program if there is none.
void *allocate(size_t bytes);

// An option sets whichever one of `flag`, `text`, `number` and `choice` is given.
typedef struct {
    const char *name;      // without its dashes
    const char *argument;  // its name in the help, such as "N"; none for a flag or a choice
    const char *help;
    bool *flag;
    const char **text;
    uint64_t *number;  // decimal, or hexadecimal after 0x
    uint64_t minimum;
    uint64_t maximum;            // 0 for no limit
    unsigned *choice;            // the index of the word given
    const char *const *choices;  // ends with NULL
    bool *given;                 // optional; set as well
} Option;

typedef struct {
    const char *name;       // "kakel run"
    const char *summary;    // for --help
    const char *operand;    // the name of its operand, such as "PROG.elf"; NULL if it has none
    const Option *options;  // ends with {0}
} Command;

// Parses argv from argv[1] on, and returns the operand. Ends the program after --help (STATUS_OK)
// or a mistake (STATUS_BAD_INPUT).
const char *parse_command(const Command *command, int argc, char **argv);
// The same for a command with from one to `most` operands. Returns how many it put in `words`.
int parse_operands(const Command *command, int argc, char **argv, const char **words, int most);

// "444" or "4-4-4", as 0x444.
#define DAC_BITS_RULE "three digits from 1 to 8, such as 444"
bool dac_bits_parse(const char *text, unsigned *dac_bits);

// Choices for options.
extern const char *const ENGINE_NAMES[];  // by EngineKind

#endif
