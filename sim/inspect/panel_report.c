#include "sim/inspect/panel_report.h"

#include <errno.h>
#include <string.h>

#include "sim/cli.h"
#include "sim/draft.h"
#include "sim/inspect/view.h"

// By their bits in Subject's `hidden`.
static const char *const HIDDEN_NAMES[] = {"sprites", "0", "1", "2", "3", NULL};

void report_add_options(Report *report, GArray *options) {
    report->row = GPU_HEIGHT - 1;
    const Option own[] = {
        {"explain", "X,Y", "Say why that pixel of the last frame has its colour",
         .text = &report->point},
        {"print", "VIEW", "Print a view of that frame, such as registers or timeline",
         .text = &report->view_name},
        {"inspect", "FOLDER", "Save every view there, as PNG and as text", .text = &report->folder},
        {"row", "N", "The views show the state at row N (default: the last)",
         .number = &report->row, .maximum = GPU_HEIGHT - 1},
        {"hide", "LIST", "The inspector's picture leaves these out, such as 0,2,sprites",
         .text = &report->hidden_names},
        {"texels", "B,W,C", "Show the memories at B bpp and W wide, from colour C or in greys",
         .text = &report->texels},
        {"warnings", NULL, "Study every frame for what would go wrong on a board",
         .flag = &report->warns_of_all},
    };
    g_array_append_vals(options, own, G_N_ELEMENTS(own));
}

static bool parse_below(char *text, unsigned limit, int *below) {
    guint64 number = 0;
    bool parsed = g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, limit - 1, &number, NULL);
    *below = (int)number;
    return parsed;
}

static bool parse_format(Report *report) {
    g_auto(GStrv) parts = g_strsplit(report->texels, ",", 0);
    unsigned count = g_strv_length(parts);
    TexelFormat *format = &report->format;
    format->first_colour = GREYS;
    return ((count == 2 ||
             (count == 3 && parse_below(parts[2], GPU_COLOUR_COUNT, &format->first_colour))) &&
            parse_below(parts[0], 9, &format->bits) && format->bits && 8 % format->bits == 0 &&
            parse_below(parts[1], GPU_WIDTH + 1, &format->width) && format->width) ||
           complain("--texels takes 1, 2, 4 or 8 bits, a width up to %d and, if not for greys, a "
                    "first colour, such as 4,16,32; not '%s'",
                    GPU_WIDTH, report->texels);
}

static bool parse_point(Report *report) {
    g_auto(GStrv) parts = g_strsplit(report->point, ",", 0);
    return (g_strv_length(parts) == 2 && parse_below(parts[0], GPU_WIDTH, &report->x) &&
            parse_below(parts[1], GPU_HEIGHT, &report->y)) ||
           complain("--explain takes X,Y from 0,0 to %d,%d, not '%s'", GPU_WIDTH - 1,
                    GPU_HEIGHT - 1, report->point);
}

// That of the closing NULL if it is not there.
static unsigned index_of(const char *name, const char *const *names) {
    unsigned index = 0;
    while (names[index] && strcmp(name, names[index]) != 0)
        index++;
    return index;
}

static bool parse_view(Report *report) {
    report->printed_view = index_of(report->view_name, VIEW_NAMES);
    g_autofree char *names = g_strjoinv(", ", (char **)VIEW_NAMES);
    return report->printed_view < VIEW_COUNT ||
           complain("there is no view '%s'; the views are %s", report->view_name, names);
}

static bool parse_hidden(Report *report) {
    g_auto(GStrv) names = g_strsplit(report->hidden_names, ",", 0);
    for (char **name = names; *name; name++) {
        unsigned bit = index_of(g_strstrip(*name), HIDDEN_NAMES);
        if (!HIDDEN_NAMES[bit])
            return complain("--hide takes a list of 0, 1, 2, 3 and sprites, not '%s'", *name);
        report->hidden |= 1U << bit;
    }
    return true;
}

bool report_check_options(Report *report) {
    return (!report->point || parse_point(report)) && (!report->view_name || parse_view(report)) &&
           (!report->hidden_names || parse_hidden(report)) &&
           (!report->texels || parse_format(report));
}

static char *path_of(const Report *report, View view, const char *ending) {
    return g_strdup_printf("%s/%s.%s", report->folder, VIEW_NAMES[view], ending);
}

bool report_open(const Report *report) {
    if (!report->folder)
        return true;
    if (g_mkdir_with_parents(report->folder, 0777) != 0)
        return complain("cannot make the folder '%s': %s", report->folder, strerror(errno));
    g_autofree char *path = path_of(report, VIEW_PICTURE, "png");
    return draft_is_possible(path);
}

Subject report_subject(const Report *report, Probe *probe) {
    return (Subject){probe, report->row, report->hidden, {report->format, report->format}};
}

bool report_is_wanted(const Report *report) {
    return report->folder || report->point || report->view_name;
}

void report_warnings(Report *report, const Probe *probe) {
    for (const char *const *lines = probe_warnings(probe); lines[report->warnings_printed];)
        complain("warning: %s", lines[report->warnings_printed++]);
}

void report_follow(Report *report, Probe *probe) {
    probe_follow(probe);
    if (report->warns_of_all)
        probe_update(probe);
    report_warnings(report, probe);
}

static bool save_view(const Report *report, View view, const Subject *subject) {
    g_autofree char *picture_path = path_of(report, view, "png");
    g_autofree char *text_path = path_of(report, view, "txt");
    Canvas canvas = view_draw(view, subject);
    bool saved = canvas_save(&canvas, picture_path);
    canvas_free(&canvas);
    g_autoptr(GString) text = g_string_new("");
    view_write(view, subject, text);
    Draft draft;
    return saved && draft_open(&draft, text_path) &&
           draft_close(&draft, fputs(text->str, draft.file) >= 0);
}

bool report_write(Report *report, Probe *probe) {
    probe_settle(probe);
    report_warnings(report, probe);
    if (!report_is_wanted(report))
        return true;
    if (!probe_update(probe))
        return complain("the run ended before a whole frame, so there is nothing to inspect");
    probe_catch_up(probe, true);
    report_warnings(report, probe);
    const Subject subject = report_subject(report, probe);
    g_autoptr(GString) text = g_string_new("");
    if (report->view_name)
        view_write(report->printed_view, &subject, text);
    if (report->point)
        probe_explain(probe, report->x, report->y, text);
    if (fputs(text->str, stdout) < 0 || fflush(stdout) != 0)
        return complain("cannot write to standard output: %s", strerror(errno));
    for (View view = 0; report->folder && view < VIEW_COUNT; view++)
        if (!save_view(report, view, &subject))
            return false;
    return true;
}
