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

// A copy of the text with its control characters escaped, for a terminal. Free it.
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

// Choices for options.
extern const char *const ENGINE_NAMES[];  // by EngineKind

#endif
