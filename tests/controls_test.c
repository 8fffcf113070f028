// Keys and gamepads as buttons. The pads are SDL's virtual ones.
#include "sim/controls.h"
#include "tests/support/rig.h"

static Controls controls;

static int start(void **state) {
    (void)state;
    controls = (Controls){0};
    // Leaves out any real pad on this machine.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    return SDL_Init(SDL_INIT_GAMECONTROLLER);
}

static int finish(void **state) {
    (void)state;
    SDL_Quit();
    return 0;
}

static void key(SDL_Scancode code, bool down) {
    controls_hear(&controls, &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                                  .state = down,
                                                  .keysym.scancode = code}});
}

static void tap(SDL_Scancode code) {
    key(code, true);
    key(code, false);
}

static void expect_frame(uint16_t buttons) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        controls_hear(&controls, &event);
    assert_int_equal(controls_next_frame(&controls), buttons);
}

static SDL_Joystick *plug_in(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(index >= 0);
    return SDL_JoystickOpen(index);
}

static void unplug(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(i);
}

TEST(each_tap_within_a_frame_gets_a_frame_of_its_own) {
    tap(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_X);
    for (int i = 0; i < 2; i++) {
        expect_frame(SYS_BUTTON_B);
        expect_frame(0);
    }
    expect_frame(0);
}

TEST(a_flood_of_taps_is_cut_short_and_ends_as_the_key_is) {
    for (int i = 0; i < 1000; i++)
        tap(SDL_SCANCODE_UP);
    key(SDL_SCANCODE_UP, true);
    for (int i = 0; i < 6; i++)
        controls_next_frame(&controls);
    expect_frame(SYS_BUTTON_UP);
    expect_frame(SYS_BUTTON_UP);
}

TEST(a_button_is_down_while_either_of_its_keys_is) {
    key(SDL_SCANCODE_Z, true);
    tap(SDL_SCANCODE_SPACE);
    expect_frame(SYS_BUTTON_A);
    expect_frame(SYS_BUTTON_A);
    key(SDL_SCANCODE_Z, false);
    expect_frame(0);
}

TEST(pads_go_to_the_players_in_the_order_they_are_plugged_in) {
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    expect_frame(0);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_START, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    expect_frame(SYS_BUTTONS_PLAYER_1(SYS_BUTTON_START) | SYS_BUTTONS_PLAYER_2(SYS_BUTTON_LEFT));

    unplug(first);
    expect_frame(SYS_BUTTONS_PLAYER_2(SYS_BUTTON_LEFT));
    SDL_Joystick *third = plug_in();
    expect_frame(SYS_BUTTONS_PLAYER_2(SYS_BUTTON_LEFT));
    SDL_JoystickSetVirtualButton(third, SDL_CONTROLLER_BUTTON_A, 1);
    expect_frame(SYS_BUTTONS_PLAYER_1(SYS_BUTTON_A) | SYS_BUTTONS_PLAYER_2(SYS_BUTTON_LEFT));
}

TEST(the_stick_counts_from_half_way) {
    SDL_Joystick *pad = plug_in();
    expect_frame(0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 15000);
    expect_frame(0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 18000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    expect_frame(SYS_BUTTON_RIGHT | SYS_BUTTON_UP);
}

int main(void) {
#define WITH_SDL(test) cmocka_unit_test_setup_teardown(test, start, finish)
    const struct CMUnitTest tests[] = {
        WITH_SDL(each_tap_within_a_frame_gets_a_frame_of_its_own),
        WITH_SDL(a_flood_of_taps_is_cut_short_and_ends_as_the_key_is),
        WITH_SDL(a_button_is_down_while_either_of_its_keys_is),
        WITH_SDL(pads_go_to_the_players_in_the_order_they_are_plugged_in),
        WITH_SDL(the_stick_counts_from_half_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
