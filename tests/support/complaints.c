#include "tests/support/complaints.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/rig.h"

static FILE *caught;
static int saved;

void complaints_begin(void) {
    caught = tmpfile();
    assert_non_null(caught);
    saved = dup(STDERR_FILENO);
    dup2(fileno(caught), STDERR_FILENO);
}

void complaints_expect(const char *words) {
    dup2(saved, STDERR_FILENO);
    close(saved);
    char said[4096];
    rewind(caught);
    said[fread(said, 1, sizeof said - 1, caught)] = '\0';
    fclose(caught);
    if (!strstr(said, words) || strcspn(said, "\n") + 1 != strlen(said))
        fail_msg("wanted one line with \"%s\", but got \"%s\"", words, said);
}
