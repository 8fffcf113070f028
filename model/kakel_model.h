// The whole model, for a program in C or C++ that links it as a library. See docs/install.md.
#ifndef KAKEL_MODEL_H
#define KAKEL_MODEL_H

#ifdef __cplusplus
#pragma push_macro("_Alignas")
#undef _Alignas
#define _Alignas alignas
extern "C" {
#endif

#include "model/gpu.h"
#include "model/profile.h"
#include "model/system.h"

#ifdef __cplusplus
}
#pragma pop_macro("_Alignas")
#endif

#endif
