// Writes fitted scenes as the C that firmware/sdk/scene.h loads.
#ifndef ART_SCENE_H
#define ART_SCENE_H

#include "tools/art/fitted.h"
#include "tools/art/pack.h"

// All of a pack's scenes at once, since they take turns in video memory and share what they can.
// On failure, prints why.
bool scenes_pack(Pack *pack, PackInput *const *inputs, const FittedScene *scenes, unsigned count);

#endif
