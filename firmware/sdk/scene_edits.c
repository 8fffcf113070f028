// Alone in its file, so that the linker takes it only if the program sets no limit of its own.
#include "firmware/sdk/profile.h"
#include "firmware/sdk/scene.h"

SCENE_EDIT_LIMIT(KAKEL_RAM_BYTES / 256);
