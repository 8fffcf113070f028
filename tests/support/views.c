#include "tests/support/views.h"

#include <string.h>

Subject subject;

void open_scene(void) {
    rig_open(GPU_DISPLAY_SPRITES_MASK);
    subject = (Subject){.probe = probe_open(rig_engine(), NULL)};
}

int close_scene(void **state) {
    probe_close(subject.probe);
    return rig_close(state);
}

void study_frame(void) {
    assert_true(engine_run_frame(rig_engine()));
    assert_true(probe_update(subject.probe));
}

void expect_in(const GString *text, const char *wanted) {
    if (!strstr(text->str, wanted))
        fail_msg("\"%s\" is not in:\n%.4000s", wanted, text->str);
}

void expect_text(View view, const char *wanted) {
    g_autoptr(GString) text = g_string_new("");
    view_write(view, &subject, text);
    expect_in(text, wanted);
}

Box find_colour(View view, uint32_t colour, int top) {
    Canvas canvas = view_draw(view, &subject);
    int left = canvas.width, right = -1, first = -1, last = -1;
    for (int k = top * canvas.width; k < canvas.height * canvas.width; k++) {
        if (canvas.pixels[k] != colour)
            continue;
        left = MIN(left, k % canvas.width);
        right = MAX(right, k % canvas.width);
        last = k / canvas.width;
        first = first < 0 ? last : first;
    }
    canvas_free(&canvas);
    assert_true(first >= 0);
    return (Box){left, first, right - left + 1, last - first + 1};
}

int expect_about(View view, Box box, const char *wanted) {
    g_autoptr(GString) text = g_string_new("");
    int row = view_describe(view, &subject, box.x + box.width / 2, box.y + box.height / 2, text);
    expect_in(text, wanted);
    return row;
}

uint32_t pixel_of(View view, int x, int y) {
    Canvas canvas = view_draw(view, &subject);
    uint32_t pixel = canvas.pixels[y * canvas.width + x];
    canvas_free(&canvas);
    return pixel;
}

void expect_box(Box box, int x, int y, int width, int height) {
    assert_int_equal(box.x, x);
    assert_int_equal(box.y, y);
    assert_int_equal(box.width, width);
    assert_int_equal(box.height, height);
}

void expect_explained(unsigned x, unsigned y, const char *wanted) {
    g_autoptr(GString) text = g_string_new("");
    probe_explain(subject.probe, x, y, text);
    expect_in(text, wanted);
}
