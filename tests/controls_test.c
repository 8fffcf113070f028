// Keys as scan codes, and gamepads as buttons. The pads are SDL's virtual ones.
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
    assert_int_equal(controls_next_frame(&controls).buttons, buttons);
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

static void expect_bytes(const char *bytes) {
    Ps2Bytes sent = controls_next_frame(&controls).keyboard;
    assert_int_equal(sent.count, strlen(bytes));
    assert_memory_equal(sent.bytes, bytes, sent.count);
}

static void repeat(SDL_Scancode code) {
    controls_hear(&controls, &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                                  .state = SDL_PRESSED,
                                                  .repeat = 1,
                                                  .keysym.scancode = code}});
}

TEST(a_key_changes_once_a_frame_and_keys_keep_their_order) {
    tap(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_UP);
    tap(SDL_SCANCODE_F7);
    tap(SDL_SCANCODE_MUTE);
    tap(SDL_SCANCODE_PAUSE);
    expect_bytes("\x22");
    expect_bytes("\xf0\x22");
    expect_bytes("\x22");
    expect_bytes("\xf0\x22\xe0\x75");
    expect_bytes("\xe0\xf0\x75\x83");
    expect_bytes("\xf0\x83\xe1\x14\x77\xe1\xf0\x14\xf0\x77");
    expect_bytes("");
}

TEST(what_a_frame_has_no_time_for_waits_whole) {
    for (SDL_Scancode code = SDL_SCANCODE_INSERT; code <= SDL_SCANCODE_UP; code++)
        key(code, true);
    assert_int_equal(controls_next_frame(&controls).keyboard.count, 16);
    expect_bytes("\xe0\x72\xe0\x75");
}

TEST(repeats_do_not_pile_up) {
    key(SDL_SCANCODE_X, true);
    expect_bytes("\x22");
    for (int i = 0; i < 5; i++)
        repeat(SDL_SCANCODE_X);
    expect_bytes("\x22");
    expect_bytes("");
}

TEST(a_flood_of_taps_is_cut_short_and_no_release_is_lost) {
    key(SDL_SCANCODE_Z, true);
    for (int i = 0; i < 1000; i++)
        tap(SDL_SCANCODE_X);
    key(SDL_SCANCODE_Z, false);
    for (int i = 0; i < TYPIST_BACKLOG - 1; i++)
        controls_next_frame(&controls);
    expect_bytes("\xf0\x22\xf0\x1a");
    expect_bytes("");
}

TEST(each_tap_of_a_pad_within_a_frame_gets_a_frame_of_its_own) {
    SDL_Joystick *pad = plug_in();
    expect_frame(0);
    for (int i = 1; i <= 4; i++) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, i % 2);
        SDL_PumpEvents();
    }
    for (int i = 0; i < 2; i++) {
        expect_frame(SYS_BUTTON_B);
        expect_frame(0);
    }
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
        WITH_SDL(a_key_changes_once_a_frame_and_keys_keep_their_order),
        WITH_SDL(what_a_frame_has_no_time_for_waits_whole),
        WITH_SDL(repeats_do_not_pile_up),
        WITH_SDL(a_flood_of_taps_is_cut_short_and_no_release_is_lost),
        WITH_SDL(each_tap_of_a_pad_within_a_frame_gets_a_frame_of_its_own),
        WITH_SDL(pads_go_to_the_players_in_the_order_they_are_plugged_in),
        WITH_SDL(the_stick_counts_from_half_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
