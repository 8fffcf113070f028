// The rules. A kart knows only which buttons are held, and not whether a player holds them.
#ifndef KART_RACE_H
#define KART_RACE_H

#include "firmware/demos/kart/track.h"

enum { KARTS = WHOLE_GAME ? 6 : 4, LAPS = 3, FULL_CHARGE = 30 };
enum { GO = SYS_BUTTON_A | SYS_BUTTON_UP, DRIFT = SYS_BUTTON_B, BRAKE = SYS_BUTTON_DOWN };

struct kart {
    fixed x, y, speed;
    int heading, course;  // where it points, and where it slides: 0 is up the map
    int turn;             // the change of heading in a frame
    int waypoint;         // the last one passed, counting on from lap to lap
    int progress;         // texels since the start
    int charge, boost;    // frames of drifting so far, and of boost to come
    int place, score;
    int time;   // frames driven
    bool done;  // the race is over for it, so its place, score and time stand
};
extern struct kart karts[KARTS];

static inline bool has_finished(const struct kart *kart) {
    return kart->waypoint >= LAPS * WAYPOINTS;
}

static inline const struct spot *waypoint_at(int number) {
    return &waypoints[(number + LAPS * WAYPOINTS) % WAYPOINTS];
}

static inline const struct kart *leading_player(int players) {
    return &karts[WHOLE_GAME && players == 2 && karts[1].place < karts[0].place];
}

// Lines the karts up, with the first at the back.
void race_start(void);
// Moves one kart on by a frame.
void race_drive(struct kart *kart, unsigned buttons);
// The buttons that a bot would hold. It eases off when it leads, which keeps the race close.
unsigned bot_buttons(const struct kart *kart, int players);

#endif
