// The whole SDK. docs/sdk.md introduces it, and each header below documents its functions.
#ifndef SDK_KAKEL_H
#define SDK_KAKEL_H

#include <stdio.h>

#include "firmware/sdk/animation.h"
#include "firmware/sdk/blit.h"
#include "firmware/sdk/buttons.h"
#include "firmware/sdk/camera.h"
#include "firmware/sdk/collision.h"
#include "firmware/sdk/copper.h"
#include "firmware/sdk/crowd.h"
#include "firmware/sdk/display.h"
#include "firmware/sdk/fixed.h"
#include "firmware/sdk/hardware.h"
#include "firmware/sdk/interrupt.h"
#include "firmware/sdk/keyboard.h"
#include "firmware/sdk/layer.h"
#include "firmware/sdk/level_camera.h"
#include "firmware/sdk/mixer.h"
#include "firmware/sdk/palette.h"
#include "firmware/sdk/profile.h"
#include "firmware/sdk/random.h"
#include "firmware/sdk/scene.h"
#include "firmware/sdk/sheet.h"
#include "firmware/sdk/sprite.h"
#include "firmware/sdk/sprite_list.h"
#include "firmware/sdk/text.h"
#include "firmware/sdk/warp.h"

#endif
