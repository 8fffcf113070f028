// Standard input and output, as the terminal of a board.
#ifndef LOAD_CONSOLE_H
#define LOAD_CONSOLE_H

// Passes bytes both ways until Ctrl-C, another signal to end, or the loss of the port. Puts the
// terminal back as it was, and returns the exit status.
int console_run(int port, const char *path);

#endif
