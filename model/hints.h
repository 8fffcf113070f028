// Hints, for compilers that take them.
//   MODEL_INLINE     A function that its constant arguments are meant to specialise
//   MODEL_UNROLL     A loop whose body is only a few instructions
//   MODEL_KEEP_LOOP  A short loop that vectorises only if it is not unrolled first
#ifndef KAKEL_MODEL_HINTS_H
#define KAKEL_MODEL_HINTS_H

#ifdef __GNUC__
#define MODEL_INLINE static inline __attribute__((always_inline))
#else
#define MODEL_INLINE static inline
#endif

// With these, Clang makes slower code.
#if defined __GNUC__ && !defined __clang__
#define MODEL_UNROLL _Pragma("GCC unroll 8")
#define MODEL_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define MODEL_UNROLL
#define MODEL_KEEP_LOOP
#endif

#endif
