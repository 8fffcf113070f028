// Every demo, on each profile that it claims, by itself and under each of its files in
// tests/plays/. NAME.PROFILE.input stands in for NAME.input on that profile.
//
// Usage: demo_plays_test [short|long|lockstep [DEMO]]
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/demo_checks.h"
#include "tests/support/rig.h"

#define PLAYS "tests/plays"

typedef struct {
    const char *name;
    unsigned alone, played, repeats, lockstep;  // in frames; 0 leaves that check out
    // The large profile runs the medium one's instructions, with more memory. So it has only these
    // frames of each check, unless they are 0, and RTL frames are spent on one profile.
    unsigned large;
} Length;

static const Length LENGTHS[] = {
    {"short", .alone = 200, .played = 200, .repeats = 40, .lockstep = 24, .large = 30},
    {"long", .alone = 3600, .played = 600, .repeats = 600, .lockstep = 24},
    {"lockstep", .lockstep = 600},
};

typedef struct {
    const char *(*check)(const Play *play);
    Play play;
} Case;

static const Length *length = LENGTHS;
static GArray *tests;
static GHashTable *used_plays;

static void run_case(void **state) {
    const Case *test = *state;
    const char *wrong = test->check(&test->play);
    if (wrong)
        fail_msg("%s", wrong);
}

static void add(const char *profile, const char *name, const char *claim, Case test) {
    if (length->large && strcmp(profile, "large") == 0) {
        if (!test.play.frames || test.check == check_lockstep)
            return;
        test.play.frames = length->large;
        test.play.states = NULL;
    }
    struct CMUnitTest unit = {g_strdup_printf("%s on %s %s", name, profile, claim), run_case, NULL,
                              audit_close, g_memdup2(&test, sizeof test)};
    g_array_append_val(tests, unit);
}

static char *play_path(const char *name, const char *profile) {
    char *path = g_strdup_printf(PLAYS "/%s.%s.input", name, profile);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        sprintf(path, PLAYS "/%s.input", name);
    g_hash_table_add(used_plays, path);
    return path;
}

// Those whose names are the demo's, a dash and anything.
static GList *further_plays(const char *demo) {
    GList *names = NULL;
    g_autoptr(GDir) folder = g_dir_open(PLAYS, 0, NULL);
    for (const char *file; folder && (file = g_dir_read_name(folder));)
        if (g_str_has_prefix(file, demo) && file[strlen(demo)] == '-' &&
            strcmp(file + strcspn(file, "."), ".input") == 0)
            names = g_list_insert_sorted(names, g_strndup(file, strcspn(file, ".")),
                                         (GCompareFunc)strcmp);
    return names;
}

static void add_demo(const char *demo, const char *profile) {
    g_autofree char *path = g_strdup_printf("%s/demos/%s/%s.elf", getenv("BUILD"), profile, demo);
    const char *program = g_intern_string(path);
    const char *input = play_path(demo, profile), *states = NULL;
    GList *names = further_plays(demo);
    for (GList *name = names; name; name = name->next) {
        const char *ending = g_str_has_suffix(name->data, "-win")    ? "play won title|play"
                             : g_str_has_suffix(name->data, "-lose") ? "play lost title|play"
                                                                     : NULL;
        Play play = {program, play_path(name->data, profile), 0, ending};
        if (length->played)
            add(profile, name->data, "keeps time to its end", (Case){check_timing, play});
        if (ending)
            states = "play";
    }
    g_list_free_full(names, g_free);
    if (length->played) {
        add(profile, demo, "keeps time by itself",
            (Case){check_timing, {program, NULL, length->alone, NULL}});
        add(profile, demo, "keeps time when played",
            (Case){check_timing, {program, input, length->played, states}});
        add(profile, demo, "is the same whatever the seed, and after a reset",
            (Case){check_repeats, {program, input, length->repeats, NULL}});
    }
    if (!length->large || strcmp(profile, "medium") == 0)
        add(profile, demo, "is exact in lockstep",
            (Case){check_lockstep, {program, input, length->lockstep, states}});
}

TEST(every_file_in_plays_is_played) {
    g_autoptr(GDir) folder = g_dir_open(PLAYS, 0, NULL);
    for (const char *file; (file = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(PLAYS, file, NULL);
        if (!g_hash_table_contains(used_plays, path))
            fail_msg("no demo plays %s", path);
    }
}

// Each line of the list is a demo and its profiles.
static void add_demos(const char *only) {
    g_autofree char *path = g_build_filename(getenv("BUILD"), "tests", "demos.txt", NULL);
    g_autofree char *list = NULL;
    g_file_get_contents(path, &list, NULL, NULL);
    g_auto(GStrv) lines = g_strsplit(list ? list : "", "\n", 0);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 0);
        for (char **profile = words + 1; *profile; profile++)
            if (!only || strcmp(only, words[0]) == 0)
                add_demo(words[0], *profile);
    }
}

int main(int argc, char **argv) {
    while (argc > 1 && length < LENGTHS + COUNT_OF(LENGTHS) && strcmp(length->name, argv[1]) != 0)
        length++;
    tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    used_plays = g_hash_table_new(g_str_hash, g_str_equal);
    if (length < LENGTHS + COUNT_OF(LENGTHS) && getenv("BUILD"))
        add_demos(argc > 2 ? argv[2] : NULL);
    if (!tests->len) {
        fputs("nothing to test; use `make playtest/NAME LENGTH=short|long|lockstep`\n", stderr);
        return 2;
    }
    if (argc <= 2)
        g_array_append_val(tests,
                           (struct CMUnitTest)cmocka_unit_test(every_file_in_plays_is_played));
    return _cmocka_run_group_tests("demos", &g_array_index(tests, struct CMUnitTest, 0), tests->len,
                                   NULL, NULL) != 0;
}
