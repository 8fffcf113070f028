// The inspector's views of the rig's GPU.
#ifndef TESTS_SUPPORT_VIEWS_H
#define TESTS_SUPPORT_VIEWS_H

#include "sim/inspect/view.h"
#include "tests/support/rig.h"

// For a test that calls open_scene.
#define SCENE_TEST(name) cmocka_unit_test_teardown(name, close_scene)

enum { MARKED = 0x123456 };  // A colour that nothing else has

extern Subject subject;

void open_scene(void);
int close_scene(void **state);
void study_frame(void);
void expect_in(const GString *text, const char *wanted);
void expect_text(View view, const char *wanted);
// The least box around the pixels of a colour, from line `top` down.
Box find_colour(View view, uint32_t colour, int top);
// Points at the middle of the box, and returns the row that it stands for.
int expect_about(View view, Box box, const char *wanted);
uint32_t pixel_of(View view, int x, int y);
void expect_box(Box box, int x, int y, int width, int height);
void expect_explained(unsigned x, unsigned y, const char *wanted);

#endif
