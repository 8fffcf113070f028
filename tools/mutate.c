// mutate SEED NUMBER FILE...: plants one small fault in some Verilog, in place, and prints it.
//
// Every place that a rule matches is a site. The seed shuffles the sites and NUMBER picks one, so
// each is as likely as any other, and none comes twice. Some faults do not compile.
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "sim/random.h"

static void fail(const char *message) {
    fprintf(stderr, "mutate: %s\n", message);
    exit(2);
}

// Gives the text that replaces a match.
typedef char *(*Rewrite)(const GMatchInfo *match, Random *random);

static char *flip_bit(const GMatchInfo *match, Random *random);
static char *nudge(const GMatchInfo *match, Random *random);
static char *narrow(const GMatchInfo *match, Random *random);
static char *slide(const GMatchInfo *match, Random *random);

typedef struct {
    const char *kind;
    const char *pattern;       // what comes before a \K is context, and stays
    const char *replacements;  // to choose from, between semicolons; \0 is the match
    Rewrite rewrite;           // if there are none
} Rule;

#define BRACKETS "(?<brackets>\\((?:[^()]++|(?&brackets))*\\))"
// Passes over a match of `pattern`, so that nothing in it is a site.
#define NOT_IN(pattern) "(?:" pattern ")(*SKIP)(*FAIL)|"
#define DECLARED "\\b(?:reg|wire|input|function|parameter|localparam) +(?:signed +)?"
#define NOT_IN_RANGES NOT_IN("\\[[^][]*:[^][]*\\]|\\[ *\\d+\\]|" DECLARED "\\[[^]]*\\]")
#define SIGNAL "[a-z]\\w*+(?:\\[[^][]*\\])?+(?![(.])"
#define TARGET "(?:\\{[^{};]*\\}|[a-z]\\w*(?:\\[[^;=]*\\])?)"
#define STATEMENT_START "(?:^|;|\\)|:|\\belse|\\bbegin) +"

static const Rule RULES[] = {
    {"operator", " \\K\\+(?= )", "-", NULL},
    {"operator", " \\K[-*](?= )", "+", NULL},
    {"operator", " \\K==(?= )", "!=;>=;<=", NULL},
    {"operator", " \\K!=(?= )", "==;>;<", NULL},
    {"operator", " \\K<(?= )", "<=;>=", NULL},
    {"operator", " \\K>(?= )", ">=;<=", NULL},
    {"operator", " \\K>=(?= )", ">;<", NULL},
    {"operator", NOT_IN(STATEMENT_START TARGET " +<=") " \\K<=(?= )", "<;>", NULL},
    {"operator", " \\K&&(?= )", "||", NULL},
    {"operator", " \\K\\|\\|(?= )", "&&", NULL},
    {"operator", " \\K&(?= )", "|;^", NULL},
    {"operator", " \\K\\|(?= )", "&;^", NULL},
    {"operator", " \\K\\^(?= )", "&;|", NULL},
    {"operator", " \\K<<(?= )", ">>", NULL},
    {"operator", " \\K>>>?(?= )", "<<", NULL},
    {"operator", "[!~](?!=)", "", NULL},

    {"constant", "\\b(\\d+)'([bdh])([0-9a-f_]+)\\b", NULL, flip_bit},
    {"constant", NOT_IN_RANGES "(?<!['\\w])\\d+(?!['\\w])", NULL, nudge},
    {"constant", NOT_IN("\\[`\\w+\\]") "`GPU_\\w++(?!\\()", "(\\0 + 1'b1);(\\0 - 1'b1)", NULL},

    {"bit range", DECLARED "\\K\\[(\\d+):(\\d+)\\]", NULL, narrow},
    {"bit range", "\\w\\K\\[(\\d+)(?::(\\d+))?\\]", NULL, slide},

    {"condition", "\\bif \\K" BRACKETS, "(!\\0);(1'b0);(1'b1)", NULL},

    {"dropped", STATEMENT_START "\\K(?:" TARGET " +<?= [^;]*|`RAM_WRITE\\([^;]*)(?=;)", "", NULL},

    {"stuck",
     "(?:" STATEMENT_START "|\\bassign +|" DECLARED "(?:\\[[^]]*\\] +)?)" TARGET
     " +<?= \\K[^;]*[a-z]{2}[^;]*(?=;)",
     "0;~0", NULL},
    {"stuck", "\\.(?!clk)[a-z]\\w*\\K" BRACKETS, "(0);(~0)", NULL},
    {"stuck", "(?:&&|\\|\\|) !?\\K" SIGNAL "|\\b" SIGNAL "(?=\\s+(?:&&|\\|\\||\\?) )", "1'b0;1'b1",
     NULL},
};

static gint64 number_in(const GMatchInfo *match, int group, unsigned base) {
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    g_autoptr(GString) digits = g_string_new(groups[group]);
    g_string_replace(digits, "_", "", 0);
    return g_ascii_strtoll(digits->str, NULL, base);
}

static char *flip_bit(const GMatchInfo *match, Random *random) {
    g_autofree char *radix = g_match_info_fetch(match, 2);
    int width = (int)number_in(match, 1, 10);
    guint64 value = number_in(match, 3, *radix == 'b' ? 2 : *radix == 'd' ? 10 : 16);
    value ^= (guint64)1 << random_below(random, MIN(width, 64));
    return g_strdup_printf("%d'd%" G_GUINT64_FORMAT, width, value);
}

// 1 or -1, but never one that takes `lowest` below 0.
static int any_step(gint64 lowest, Random *random) {
    return lowest > 0 && random_below(random, 2) ? -1 : 1;
}

static char *nudge(const GMatchInfo *match, Random *random) {
    gint64 value = number_in(match, 0, 10);
    return g_strdup_printf("%" G_GINT64_FORMAT, value + any_step(value, random));
}

static char *narrow(const GMatchInfo *match, Random *random) {
    (void)random;
    return g_strdup_printf("[%d:%d]", (int)number_in(match, 1, 10) - 1,
                           (int)number_in(match, 2, 10));
}

static char *slide(const GMatchInfo *match, Random *random) {
    bool is_range = g_match_info_get_match_count(match) > 2;
    int high = (int)number_in(match, 1, 10);
    int low = is_range ? (int)number_in(match, 2, 10) : high;
    int step = any_step(low, random);
    return is_range ? g_strdup_printf("[%d:%d]", high + step, low + step)
                    : g_strdup_printf("[%d]", high + step);
}

static char *rewrite(const Rule *rule, const GMatchInfo *match, Random *random) {
    if (rule->rewrite)
        return rule->rewrite(match, random);
    if (!*rule->replacements)
        return g_strdup("");
    g_auto(GStrv) choices = g_strsplit(rule->replacements, ";", 0);
    return g_match_info_expand_references(
        match, choices[random_below(random, g_strv_length(choices))], NULL);
}

typedef struct {
    const char *path, *kind;
    int start, end;  // in bytes
    char *replacement;
} Site;

static char *read_file(const char *path) {
    char *text = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        fail(error->message);
    return text;
}

static GRegex *compile(const char *pattern) {
    GError *error = NULL;
    GRegex *regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, &error);
    if (!regex)
        fail(error->message);
    return regex;
}

// The file, with spaces for what is not logic: comments, strings, directives and what only proofs
// see.
static char *read_code(const char *path) {
    g_autofree char *text = read_file(path);
    char *code = g_strdup(text);
    g_autoptr(GRegex) regex = compile("//.*|\"[^\"\n]*\"|`(?:include|default_nettype|define \\w+)|"
                                      "(?s:/\\*.*?\\*/|`ifdef FORMAL.*?`e(?:lse|ndif))");
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start, end;
        g_match_info_fetch_pos(match, 0, &start, &end);
        for (int i = start; i < end; i++)
            code[i] = code[i] == '\n' ? '\n' : ' ';
    }
    return code;
}

static void find_sites(const char *path, GRegex *const *regexes, Random *random, GArray *sites) {
    g_autofree char *code = read_code(path);
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regexes[i], code, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            Site site = {path, RULES[i].kind, .replacement = rewrite(&RULES[i], match, random)};
            g_match_info_fetch_pos(match, 0, &site.start, &site.end);
            g_array_append_val(sites, site);
        }
    }
}

// Prints the line, with the fault in it as [-old-]{+new+}.
static void describe(const Site *site, const char *text) {
    int line = 1, line_start = 0;
    for (int i = 0; i < site->start; i++) {
        if (text[i] == '\n') {
            line++;
            line_start = i + 1;
        }
    }
    const char *after = text + site->end;
    g_autofree char *marked =
        g_strdup_printf("%.*s[-%.*s-]{+%s+}%.*s", site->start - line_start, text + line_start,
                        site->end - site->start, text + site->start, site->replacement,
                        (int)strcspn(after, "\n"), after);
    g_autoptr(GRegex) spaces = compile("\\s+");
    g_autofree char *tidy = g_regex_replace_literal(spaces, marked, -1, 0, " ", 0, NULL);
    printf("%s:%d: %s: %s\n", site->path, line, site->kind, g_strstrip(tidy));
}

static void plant(const Site *site) {
    g_autofree char *text = read_file(site->path);
    g_autofree char *faulty =
        g_strdup_printf("%.*s%s%s", site->start, text, site->replacement, text + site->end);
    GError *error = NULL;
    if (!g_file_set_contents(site->path, faulty, -1, &error))
        fail(error->message);
    describe(site, text);
}

static guint64 number_from(const char *text) {
    guint64 number = 0;
    GError *error = NULL;
    if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, &error))
        fail(error->message);
    return number;
}

int main(int argc, char **argv) {
    if (argc < 4)
        fail("usage: mutate SEED NUMBER FILE...");
    Random random = {number_from(argv[1])};
    guint64 number = number_from(argv[2]);

    static GRegex *regexes[G_N_ELEMENTS(RULES)];
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++)
        regexes[i] = compile(RULES[i].pattern);
    static GArray *sites;
    sites = g_array_new(false, false, sizeof(Site));
    for (int i = 3; i < argc; i++)
        find_sites(argv[i], regexes, &random, sites);
    if (number >= sites->len)
        fail("there are no more places for a fault");

    for (guint64 drawn = 0; drawn < number; drawn++)
        g_array_remove_index_fast(sites, random_below(&random, sites->len));
    plant(&g_array_index(sites, Site, random_below(&random, sites->len)));
    return 0;
}
