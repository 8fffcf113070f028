// The whole model, for a program in C or C++ that links it as a library. See docs/install.md.
#ifndef KAKEL_MODEL_H
#define KAKEL_MODEL_H

#ifdef __cplusplus
extern "C" {
#endif

#include "model/gpu.h"
#include "model/profile.h"
#include "model/system.h"

#ifdef __cplusplus
}
#endif

#endif
