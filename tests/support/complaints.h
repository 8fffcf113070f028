// Catches what is printed on stderr between the two calls.
#ifndef TESTS_SUPPORT_COMPLAINTS_H
#define TESTS_SUPPORT_COMPLAINTS_H

void complaints_begin(void);
// It must be one line that holds `words`.
void complaints_expect(const char *words);

#endif
