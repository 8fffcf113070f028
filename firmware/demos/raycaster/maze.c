// The plan of the maze, and the shortest ways through it.
#include "maze.h"

#include <string.h>

const char maze[] = "1121311213141312121"
                    "2b...b1.....g...1o2"
                    "1.....4.21.1214.2.1"
                    "3s......g1...p1.g.3"
                    "1...o.4.22131.121.1"
                    "2b...b1.....2.....2"
                    "1121.121341.1213.11"
                    "1p.2.2b....g..b1..1"
                    "3..1.1..2...2..41.3"
                    "1g.....g..o.......1"
                    "2.12.1..2...2..41.2"
                    "1.1..2b.......b1.g1"
                    "3.2.112131.13121.21"
                    "1.1...g..2.1p..2..3"
                    "2.1214.1.1.2.1.12.1"
                    "1...o1.2.....4..g.2"
                    "3.g....1b.b2g1.31.1"
                    "1b..p1o14x41o2....3"
                    "1213121215112131211";

static const int neighbours[] = {1, MAZE_SIDE, -1, -MAZE_SIDE};
static uint8_t steps[MAZE_CELLS];

void maze_flood(int goal) {
    static uint16_t queue[MAZE_CELLS];
    memset(steps, UNREACHED, sizeof steps);
    steps[goal] = 0;
    queue[0] = goal;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = 0; i < 4; i++) {
            int cell = queue[head] + neighbours[i];
            if (steps[cell] == UNREACHED && !is_wall(maze[cell]) && maze[cell] != BRAZIER) {
                steps[cell] = steps[queue[head]] + 1;
                queue[tail++] = cell;
            }
        }
}

int maze_steps(int cell) {
    return steps[cell];
}

int maze_nearer(int cell) {
    for (int i = 0; i < 4; i++)
        if (steps[cell + neighbours[i]] < steps[cell])
            return cell + neighbours[i];
    return cell;
}
