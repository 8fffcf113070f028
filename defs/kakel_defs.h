// Generated from defs/*.def by `make defs`. Do not edit.
// A field has _SHIFT and _MASK, a builder NAME(value) and a reader NAME_OF(word).
#ifndef KAKEL_DEFS_H
#define KAKEL_DEFS_H

#ifndef __ASSEMBLER__
#include <stdint.h>
#endif

// GPU memory map
#define GPU_DIRECT_END 0x40
#define GPU_LAYERS 0x100
#define GPU_BLITTER 0x200
#define GPU_PALETTE 0x1000
#define GPU_SPRITE_TABLE 0x2000
#define GPU_MATRICES 0x3000
#define GPU_MAP_MEMORY 0x40000
#define GPU_TILE_MEMORY 0x80000
#define GPU_SPRITE_MEMORY 0xc0000
#define GPU_MEMORY_SPAN 0x40000

// Direct registers
#define GPU_STATUS 0x0
#define GPU_STATUS_ROW_SHIFT 0
#define GPU_STATUS_ROW_MASK 0x000001ff
#define GPU_STATUS_ROW(value) (((uint32_t)(value) << 0) & 0x000001ffU)
#define GPU_STATUS_ROW_OF(word) (((uint32_t)(word) & 0x000001ffU) >> 0)
#define GPU_STATUS_VBLANK_SHIFT 16
#define GPU_STATUS_VBLANK_MASK 0x00010000
#define GPU_STATUS_VBLANK(value) (((uint32_t)(value) << 16) & 0x00010000U)
#define GPU_STATUS_VBLANK_OF(word) (((uint32_t)(word) & 0x00010000U) >> 16)
#define GPU_STATUS_LOW_RES_SHIFT 17
#define GPU_STATUS_LOW_RES_MASK 0x00020000
#define GPU_STATUS_LOW_RES(value) (((uint32_t)(value) << 17) & 0x00020000U)
#define GPU_STATUS_LOW_RES_OF(word) (((uint32_t)(word) & 0x00020000U) >> 17)
#define GPU_CONFIG 0x4
#define GPU_CONFIG_MAP_SIZE_SHIFT 0
#define GPU_CONFIG_MAP_SIZE_MASK 0x0000001f
#define GPU_CONFIG_MAP_SIZE(value) (((uint32_t)(value) << 0) & 0x0000001fU)
#define GPU_CONFIG_MAP_SIZE_OF(word) (((uint32_t)(word) & 0x0000001fU) >> 0)
#define GPU_CONFIG_TILE_SIZE_SHIFT 5
#define GPU_CONFIG_TILE_SIZE_MASK 0x000003e0
#define GPU_CONFIG_TILE_SIZE(value) (((uint32_t)(value) << 5) & 0x000003e0U)
#define GPU_CONFIG_TILE_SIZE_OF(word) (((uint32_t)(word) & 0x000003e0U) >> 5)
#define GPU_CONFIG_SPRITE_SIZE_SHIFT 10
#define GPU_CONFIG_SPRITE_SIZE_MASK 0x00007c00
#define GPU_CONFIG_SPRITE_SIZE(value) (((uint32_t)(value) << 10) & 0x00007c00U)
#define GPU_CONFIG_SPRITE_SIZE_OF(word) (((uint32_t)(word) & 0x00007c00U) >> 10)
#define GPU_EVENTS 0x8
#define GPU_EVENTS_RASTER_SHIFT 0
#define GPU_EVENTS_RASTER_MASK 0x00000001
#define GPU_EVENTS_RASTER(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_EVENTS_RASTER_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_EVENTS_VBLANK_SHIFT 1
#define GPU_EVENTS_VBLANK_MASK 0x00000002
#define GPU_EVENTS_VBLANK(value) (((uint32_t)(value) << 1) & 0x00000002U)
#define GPU_EVENTS_VBLANK_OF(word) (((uint32_t)(word) & 0x00000002U) >> 1)
#define GPU_EVENTS_SPRITE_OVERFLOW_SHIFT 2
#define GPU_EVENTS_SPRITE_OVERFLOW_MASK 0x00000004
#define GPU_EVENTS_SPRITE_OVERFLOW(value) (((uint32_t)(value) << 2) & 0x00000004U)
#define GPU_EVENTS_SPRITE_OVERFLOW_OF(word) (((uint32_t)(word) & 0x00000004U) >> 2)
#define GPU_EVENTS_COLLISION_SHIFT 3
#define GPU_EVENTS_COLLISION_MASK 0x00000008
#define GPU_EVENTS_COLLISION(value) (((uint32_t)(value) << 3) & 0x00000008U)
#define GPU_EVENTS_COLLISION_OF(word) (((uint32_t)(word) & 0x00000008U) >> 3)
#define GPU_EVENTS_BLIT_DONE_SHIFT 4
#define GPU_EVENTS_BLIT_DONE_MASK 0x00000010
#define GPU_EVENTS_BLIT_DONE(value) (((uint32_t)(value) << 4) & 0x00000010U)
#define GPU_EVENTS_BLIT_DONE_OF(word) (((uint32_t)(word) & 0x00000010U) >> 4)
#define GPU_IRQ_ENABLE 0xc
#define GPU_IRQ_ENABLE_EVENTS_SHIFT 0
#define GPU_IRQ_ENABLE_EVENTS_MASK 0x0000001f
#define GPU_IRQ_ENABLE_EVENTS(value) (((uint32_t)(value) << 0) & 0x0000001fU)
#define GPU_IRQ_ENABLE_EVENTS_OF(word) (((uint32_t)(word) & 0x0000001fU) >> 0)
#define GPU_RASTER 0x10
#define GPU_RASTER_ROW_SHIFT 0
#define GPU_RASTER_ROW_MASK 0x000001ff
#define GPU_RASTER_ROW(value) (((uint32_t)(value) << 0) & 0x000001ffU)
#define GPU_RASTER_ROW_OF(word) (((uint32_t)(word) & 0x000001ffU) >> 0)
#define GPU_BLIT_STATUS 0x14
#define GPU_BLIT_STATUS_FREE_SHIFT 0
#define GPU_BLIT_STATUS_FREE_MASK 0x0000003f
#define GPU_BLIT_STATUS_FREE(value) (((uint32_t)(value) << 0) & 0x0000003fU)
#define GPU_BLIT_STATUS_FREE_OF(word) (((uint32_t)(word) & 0x0000003fU) >> 0)
#define GPU_BLIT_STATUS_BUSY_SHIFT 8
#define GPU_BLIT_STATUS_BUSY_MASK 0x00000100
#define GPU_BLIT_STATUS_BUSY(value) (((uint32_t)(value) << 8) & 0x00000100U)
#define GPU_BLIT_STATUS_BUSY_OF(word) (((uint32_t)(word) & 0x00000100U) >> 8)
#define GPU_CLASS_HITS 0x18
#define GPU_CLASS_HITS_PAIRS_SHIFT 0
#define GPU_CLASS_HITS_PAIRS_MASK 0x00007fff
#define GPU_CLASS_HITS_PAIRS(value) (((uint32_t)(value) << 0) & 0x00007fffU)
#define GPU_CLASS_HITS_PAIRS_OF(word) (((uint32_t)(word) & 0x00007fffU) >> 0)
#define GPU_LAYER_HITS 0x1c
#define GPU_LAYER_HITS_PAIRS_SHIFT 0
#define GPU_LAYER_HITS_PAIRS_MASK 0x00ffffff
#define GPU_LAYER_HITS_PAIRS(value) (((uint32_t)(value) << 0) & 0x00ffffffU)
#define GPU_LAYER_HITS_PAIRS_OF(word) (((uint32_t)(word) & 0x00ffffffU) >> 0)
#define GPU_FEATURES 0x20
#define GPU_FEATURES_COPPER_SHIFT 0
#define GPU_FEATURES_COPPER_MASK 0x00000001
#define GPU_FEATURES_COPPER(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_FEATURES_COPPER_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_FEATURES_PERSPECTIVE_SHIFT 1
#define GPU_FEATURES_PERSPECTIVE_MASK 0x00000002
#define GPU_FEATURES_PERSPECTIVE(value) (((uint32_t)(value) << 1) & 0x00000002U)
#define GPU_FEATURES_PERSPECTIVE_OF(word) (((uint32_t)(word) & 0x00000002U) >> 1)
#define GPU_FEATURES_WARP_SHIFT 2
#define GPU_FEATURES_WARP_MASK 0x00000004
#define GPU_FEATURES_WARP(value) (((uint32_t)(value) << 2) & 0x00000004U)
#define GPU_FEATURES_WARP_OF(word) (((uint32_t)(word) & 0x00000004U) >> 2)
#define GPU_FEATURES_SPRITE_KINDS_SHIFT 3
#define GPU_FEATURES_SPRITE_KINDS_MASK 0x00000008
#define GPU_FEATURES_SPRITE_KINDS(value) (((uint32_t)(value) << 3) & 0x00000008U)
#define GPU_FEATURES_SPRITE_KINDS_OF(word) (((uint32_t)(word) & 0x00000008U) >> 3)
#define GPU_FEATURES_BLENDING_SHIFT 4
#define GPU_FEATURES_BLENDING_MASK 0x00000010
#define GPU_FEATURES_BLENDING(value) (((uint32_t)(value) << 4) & 0x00000010U)
#define GPU_FEATURES_BLENDING_OF(word) (((uint32_t)(word) & 0x00000010U) >> 4)
#define GPU_FEATURES_WINDOWS_SHIFT 5
#define GPU_FEATURES_WINDOWS_MASK 0x00000020
#define GPU_FEATURES_WINDOWS(value) (((uint32_t)(value) << 5) & 0x00000020U)
#define GPU_FEATURES_WINDOWS_OF(word) (((uint32_t)(word) & 0x00000020U) >> 5)
#define GPU_FEATURES_COLLISIONS_SHIFT 6
#define GPU_FEATURES_COLLISIONS_MASK 0x00000040
#define GPU_FEATURES_COLLISIONS(value) (((uint32_t)(value) << 6) & 0x00000040U)
#define GPU_FEATURES_COLLISIONS_OF(word) (((uint32_t)(word) & 0x00000040U) >> 6)
#define GPU_FEATURES_BLITTER_SHIFT 7
#define GPU_FEATURES_BLITTER_MASK 0x00000080
#define GPU_FEATURES_BLITTER(value) (((uint32_t)(value) << 7) & 0x00000080U)
#define GPU_FEATURES_BLITTER_OF(word) (((uint32_t)(word) & 0x00000080U) >> 7)
#define GPU_FEATURES_LAYERS_SHIFT 8
#define GPU_FEATURES_LAYERS_MASK 0x00000700
#define GPU_FEATURES_LAYERS(value) (((uint32_t)(value) << 8) & 0x00000700U)
#define GPU_FEATURES_LAYERS_OF(word) (((uint32_t)(word) & 0x00000700U) >> 8)
#define GPU_FEATURES_SPRITES_SHIFT 16
#define GPU_FEATURES_SPRITES_MASK 0x01ff0000
#define GPU_FEATURES_SPRITES(value) (((uint32_t)(value) << 16) & 0x01ff0000U)
#define GPU_FEATURES_SPRITES_OF(word) (((uint32_t)(word) & 0x01ff0000U) >> 16)

// Picture registers
#define GPU_DISPLAY 0x40
#define GPU_DISPLAY_PICTURE_SHIFT 0
#define GPU_DISPLAY_PICTURE_MASK 0x00000001
#define GPU_DISPLAY_PICTURE(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_DISPLAY_PICTURE_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_DISPLAY_LOW_RES_SHIFT 1
#define GPU_DISPLAY_LOW_RES_MASK 0x00000002
#define GPU_DISPLAY_LOW_RES(value) (((uint32_t)(value) << 1) & 0x00000002U)
#define GPU_DISPLAY_LOW_RES_OF(word) (((uint32_t)(word) & 0x00000002U) >> 1)
#define GPU_DISPLAY_SPRITES_SHIFT 2
#define GPU_DISPLAY_SPRITES_MASK 0x00000004
#define GPU_DISPLAY_SPRITES(value) (((uint32_t)(value) << 2) & 0x00000004U)
#define GPU_DISPLAY_SPRITES_OF(word) (((uint32_t)(word) & 0x00000004U) >> 2)
#define GPU_DISPLAY_NO_DITHER_SHIFT 3
#define GPU_DISPLAY_NO_DITHER_MASK 0x00000008
#define GPU_DISPLAY_NO_DITHER(value) (((uint32_t)(value) << 3) & 0x00000008U)
#define GPU_DISPLAY_NO_DITHER_OF(word) (((uint32_t)(word) & 0x00000008U) >> 3)
#define GPU_PERSPECTIVE 0x44
#define GPU_PERSPECTIVE_ENABLE_SHIFT 0
#define GPU_PERSPECTIVE_ENABLE_MASK 0x00000001
#define GPU_PERSPECTIVE_ENABLE(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_PERSPECTIVE_ENABLE_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_WARP 0x48
#define GPU_WARP_ENABLE_SHIFT 0
#define GPU_WARP_ENABLE_MASK 0x00000001
#define GPU_WARP_ENABLE(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_WARP_ENABLE_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_WARP_NEGATE_U_SHIFT 1
#define GPU_WARP_NEGATE_U_MASK 0x00000006
#define GPU_WARP_NEGATE_U(value) (((uint32_t)(value) << 1) & 0x00000006U)
#define GPU_WARP_NEGATE_U_OF(word) (((uint32_t)(word) & 0x00000006U) >> 1)
#define GPU_WARP_NEGATE_V_SHIFT 3
#define GPU_WARP_NEGATE_V_MASK 0x00000018
#define GPU_WARP_NEGATE_V(value) (((uint32_t)(value) << 3) & 0x00000018U)
#define GPU_WARP_NEGATE_V_OF(word) (((uint32_t)(word) & 0x00000018U) >> 3)
#define GPU_BLEND 0x4c
#define GPU_BLEND_MODES_SHIFT 0
#define GPU_BLEND_MODES_MASK 0x0000ffff
#define GPU_BLEND_MODES(value) (((uint32_t)(value) << 0) & 0x0000ffffU)
#define GPU_BLEND_MODES_OF(word) (((uint32_t)(word) & 0x0000ffffU) >> 0)
#define GPU_FADE 0x50
#define GPU_WINDOW_MASK 0x54
#define GPU_WINDOW_MASK_OUTSIDE_SHIFT 0
#define GPU_WINDOW_MASK_OUTSIDE_MASK 0x0000001f
#define GPU_WINDOW_MASK_OUTSIDE(value) (((uint32_t)(value) << 0) & 0x0000001fU)
#define GPU_WINDOW_MASK_OUTSIDE_OF(word) (((uint32_t)(word) & 0x0000001fU) >> 0)
#define GPU_WINDOW_MASK_FIRST_SHIFT 8
#define GPU_WINDOW_MASK_FIRST_MASK 0x00001f00
#define GPU_WINDOW_MASK_FIRST(value) (((uint32_t)(value) << 8) & 0x00001f00U)
#define GPU_WINDOW_MASK_FIRST_OF(word) (((uint32_t)(word) & 0x00001f00U) >> 8)
#define GPU_WINDOW_MASK_SECOND_SHIFT 16
#define GPU_WINDOW_MASK_SECOND_MASK 0x001f0000
#define GPU_WINDOW_MASK_SECOND(value) (((uint32_t)(value) << 16) & 0x001f0000U)
#define GPU_WINDOW_MASK_SECOND_OF(word) (((uint32_t)(word) & 0x001f0000U) >> 16)
#define GPU_WINDOW_MASK_BOTH_SHIFT 24
#define GPU_WINDOW_MASK_BOTH_MASK 0x1f000000
#define GPU_WINDOW_MASK_BOTH(value) (((uint32_t)(value) << 24) & 0x1f000000U)
#define GPU_WINDOW_MASK_BOTH_OF(word) (((uint32_t)(word) & 0x1f000000U) >> 24)
#define GPU_COLLIDE 0x58
#define GPU_COLLIDE_LAYERS_SHIFT 0
#define GPU_COLLIDE_LAYERS_MASK 0x0000000f
#define GPU_COLLIDE_LAYERS(value) (((uint32_t)(value) << 0) & 0x0000000fU)
#define GPU_COLLIDE_LAYERS_OF(word) (((uint32_t)(word) & 0x0000000fU) >> 0)
#define GPU_COPPER 0x5c
#define GPU_COPPER_ENABLE_SHIFT 0
#define GPU_COPPER_ENABLE_MASK 0x00000001
#define GPU_COPPER_ENABLE(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_COPPER_ENABLE_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_COPPER_WORD_SHIFT 2
#define GPU_COPPER_WORD_MASK 0x0003fffc
#define GPU_COPPER_WORD(value) (((uint32_t)(value) << 2) & 0x0003fffcU)
#define GPU_COPPER_WORD_OF(word) (((uint32_t)(word) & 0x0003fffcU) >> 2)
#define GPU_WINDOW_0_X 0x60
#define GPU_WINDOW_0_Y 0x64
#define GPU_WINDOW_1_X 0x68
#define GPU_WINDOW_1_Y 0x6c
#define GPU_PERSPECTIVE_U 0x80
#define GPU_PERSPECTIVE_V 0x84
#define GPU_PERSPECTIVE_W 0x88
#define GPU_PERSPECTIVE_DU_DX 0x90
#define GPU_PERSPECTIVE_DV_DX 0x94
#define GPU_PERSPECTIVE_DW_DX 0x98
#define GPU_PERSPECTIVE_DU_DY 0xa0
#define GPU_PERSPECTIVE_DV_DY 0xa4
#define GPU_PERSPECTIVE_DW_DY 0xa8

// Layer registers
#define GPU_LAYER_CONTROL 0x0
#define GPU_LAYER_CONTROL_ENABLE_SHIFT 0
#define GPU_LAYER_CONTROL_ENABLE_MASK 0x00000001
#define GPU_LAYER_CONTROL_ENABLE(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define GPU_LAYER_CONTROL_ENABLE_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define GPU_LAYER_CONTROL_AFFINE_SHIFT 1
#define GPU_LAYER_CONTROL_AFFINE_MASK 0x00000002
#define GPU_LAYER_CONTROL_AFFINE(value) (((uint32_t)(value) << 1) & 0x00000002U)
#define GPU_LAYER_CONTROL_AFFINE_OF(word) (((uint32_t)(word) & 0x00000002U) >> 1)
#define GPU_LAYER_CONTROL_BPP_SHIFT 2
#define GPU_LAYER_CONTROL_BPP_MASK 0x0000000c
#define GPU_LAYER_CONTROL_BPP(value) (((uint32_t)(value) << 2) & 0x0000000cU)
#define GPU_LAYER_CONTROL_BPP_OF(word) (((uint32_t)(word) & 0x0000000cU) >> 2)
#define GPU_LAYER_CONTROL_TILES_SHIFT 4
#define GPU_LAYER_CONTROL_TILES_MASK 0x00000030
#define GPU_LAYER_CONTROL_TILES(value) (((uint32_t)(value) << 4) & 0x00000030U)
#define GPU_LAYER_CONTROL_TILES_OF(word) (((uint32_t)(word) & 0x00000030U) >> 4)
#define GPU_LAYER_CONTROL_CELLS_SHIFT 6
#define GPU_LAYER_CONTROL_CELLS_MASK 0x000000c0
#define GPU_LAYER_CONTROL_CELLS(value) (((uint32_t)(value) << 6) & 0x000000c0U)
#define GPU_LAYER_CONTROL_CELLS_OF(word) (((uint32_t)(word) & 0x000000c0U) >> 6)
#define GPU_LAYER_CONTROL_EDGE_U_SHIFT 8
#define GPU_LAYER_CONTROL_EDGE_U_MASK 0x00000300
#define GPU_LAYER_CONTROL_EDGE_U(value) (((uint32_t)(value) << 8) & 0x00000300U)
#define GPU_LAYER_CONTROL_EDGE_U_OF(word) (((uint32_t)(word) & 0x00000300U) >> 8)
#define GPU_LAYER_CONTROL_EDGE_V_SHIFT 10
#define GPU_LAYER_CONTROL_EDGE_V_MASK 0x00000c00
#define GPU_LAYER_CONTROL_EDGE_V(value) (((uint32_t)(value) << 10) & 0x00000c00U)
#define GPU_LAYER_CONTROL_EDGE_V_OF(word) (((uint32_t)(word) & 0x00000c00U) >> 10)
#define GPU_LAYER_CONTROL_OPAQUE_SHIFT 12
#define GPU_LAYER_CONTROL_OPAQUE_MASK 0x00001000
#define GPU_LAYER_CONTROL_OPAQUE(value) (((uint32_t)(value) << 12) & 0x00001000U)
#define GPU_LAYER_CONTROL_OPAQUE_OF(word) (((uint32_t)(word) & 0x00001000U) >> 12)
#define GPU_LAYER_CONTROL_DEPTH_SHIFT 13
#define GPU_LAYER_CONTROL_DEPTH_MASK 0x0000e000
#define GPU_LAYER_CONTROL_DEPTH(value) (((uint32_t)(value) << 13) & 0x0000e000U)
#define GPU_LAYER_CONTROL_DEPTH_OF(word) (((uint32_t)(word) & 0x0000e000U) >> 13)
#define GPU_LAYER_CONTROL_PRIORITY_DEPTH_SHIFT 16
#define GPU_LAYER_CONTROL_PRIORITY_DEPTH_MASK 0x00070000
#define GPU_LAYER_CONTROL_PRIORITY_DEPTH(value) (((uint32_t)(value) << 16) & 0x00070000U)
#define GPU_LAYER_CONTROL_PRIORITY_DEPTH_OF(word) (((uint32_t)(word) & 0x00070000U) >> 16)
#define GPU_LAYER_CONTROL_PALETTE_SHIFT 19
#define GPU_LAYER_CONTROL_PALETTE_MASK 0x0ff80000
#define GPU_LAYER_CONTROL_PALETTE(value) (((uint32_t)(value) << 19) & 0x0ff80000U)
#define GPU_LAYER_CONTROL_PALETTE_OF(word) (((uint32_t)(word) & 0x0ff80000U) >> 19)
#define GPU_LAYER_SIZE 0x4
#define GPU_LAYER_SIZE_LAST_U_SHIFT 0
#define GPU_LAYER_SIZE_LAST_U_MASK 0x00001fff
#define GPU_LAYER_SIZE_LAST_U(value) (((uint32_t)(value) << 0) & 0x00001fffU)
#define GPU_LAYER_SIZE_LAST_U_OF(word) (((uint32_t)(word) & 0x00001fffU) >> 0)
#define GPU_LAYER_SIZE_LAST_V_SHIFT 16
#define GPU_LAYER_SIZE_LAST_V_MASK 0x1fff0000
#define GPU_LAYER_SIZE_LAST_V(value) (((uint32_t)(value) << 16) & 0x1fff0000U)
#define GPU_LAYER_SIZE_LAST_V_OF(word) (((uint32_t)(word) & 0x1fff0000U) >> 16)
#define GPU_LAYER_STRIDE 0x8
#define GPU_LAYER_STRIDE_LENGTH_SHIFT 0
#define GPU_LAYER_STRIDE_LENGTH_MASK 0x00003fff
#define GPU_LAYER_STRIDE_LENGTH(value) (((uint32_t)(value) << 0) & 0x00003fffU)
#define GPU_LAYER_STRIDE_LENGTH_OF(word) (((uint32_t)(word) & 0x00003fffU) >> 0)
#define GPU_LAYER_MAP 0xc
#define GPU_LAYER_MAP_WORD_SHIFT 2
#define GPU_LAYER_MAP_WORD_MASK 0x0003fffc
#define GPU_LAYER_MAP_WORD(value) (((uint32_t)(value) << 2) & 0x0003fffcU)
#define GPU_LAYER_MAP_WORD_OF(word) (((uint32_t)(word) & 0x0003fffcU) >> 2)
#define GPU_LAYER_TEXELS 0x10
#define GPU_LAYER_TEXELS_WORD_SHIFT 2
#define GPU_LAYER_TEXELS_WORD_MASK 0x0003fffc
#define GPU_LAYER_TEXELS_WORD(value) (((uint32_t)(value) << 2) & 0x0003fffcU)
#define GPU_LAYER_TEXELS_WORD_OF(word) (((uint32_t)(word) & 0x0003fffcU) >> 2)
#define GPU_LAYER_U 0x20
#define GPU_LAYER_V 0x24
#define GPU_LAYER_DU_DX 0x28
#define GPU_LAYER_DV_DX 0x2c
#define GPU_LAYER_DU_DY 0x30
#define GPU_LAYER_DV_DY 0x34

// Sprite table
#define GPU_SPRITE_POSITION 0x0
#define GPU_SPRITE_POSITION_X_SHIFT 0
#define GPU_SPRITE_POSITION_X_MASK 0x00000fff
#define GPU_SPRITE_POSITION_X(value) (((uint32_t)(value) << 0) & 0x00000fffU)
#define GPU_SPRITE_POSITION_X_OF(word) (((uint32_t)(word) & 0x00000fffU) >> 0)
#define GPU_SPRITE_POSITION_Y_SHIFT 16
#define GPU_SPRITE_POSITION_Y_MASK 0x0fff0000
#define GPU_SPRITE_POSITION_Y(value) (((uint32_t)(value) << 16) & 0x0fff0000U)
#define GPU_SPRITE_POSITION_Y_OF(word) (((uint32_t)(word) & 0x0fff0000U) >> 16)
#define GPU_SPRITE_SIZE 0x4
#define GPU_SPRITE_SIZE_WIDTH_SHIFT 0
#define GPU_SPRITE_SIZE_WIDTH_MASK 0x000003ff
#define GPU_SPRITE_SIZE_WIDTH(value) (((uint32_t)(value) << 0) & 0x000003ffU)
#define GPU_SPRITE_SIZE_WIDTH_OF(word) (((uint32_t)(word) & 0x000003ffU) >> 0)
#define GPU_SPRITE_SIZE_HEIGHT_SHIFT 10
#define GPU_SPRITE_SIZE_HEIGHT_MASK 0x000ffc00
#define GPU_SPRITE_SIZE_HEIGHT(value) (((uint32_t)(value) << 10) & 0x000ffc00U)
#define GPU_SPRITE_SIZE_HEIGHT_OF(word) (((uint32_t)(word) & 0x000ffc00U) >> 10)
#define GPU_SPRITE_SIZE_IMAGE_HEIGHT_SHIFT 20
#define GPU_SPRITE_SIZE_IMAGE_HEIGHT_MASK 0x3ff00000
#define GPU_SPRITE_SIZE_IMAGE_HEIGHT(value) (((uint32_t)(value) << 20) & 0x3ff00000U)
#define GPU_SPRITE_SIZE_IMAGE_HEIGHT_OF(word) (((uint32_t)(word) & 0x3ff00000U) >> 20)
#define GPU_SPRITE_IMAGE 0x8
#define GPU_SPRITE_IMAGE_WORD_SHIFT 2
#define GPU_SPRITE_IMAGE_WORD_MASK 0x0003fffc
#define GPU_SPRITE_IMAGE_WORD(value) (((uint32_t)(value) << 2) & 0x0003fffcU)
#define GPU_SPRITE_IMAGE_WORD_OF(word) (((uint32_t)(word) & 0x0003fffcU) >> 2)
#define GPU_SPRITE_IMAGE_STRIDE_SHIFT 20
#define GPU_SPRITE_IMAGE_STRIDE_MASK 0x3ff00000
#define GPU_SPRITE_IMAGE_STRIDE(value) (((uint32_t)(value) << 20) & 0x3ff00000U)
#define GPU_SPRITE_IMAGE_STRIDE_OF(word) (((uint32_t)(word) & 0x3ff00000U) >> 20)
#define GPU_SPRITE_STYLE 0xc
#define GPU_SPRITE_STYLE_PALETTE_SHIFT 0
#define GPU_SPRITE_STYLE_PALETTE_MASK 0x000001ff
#define GPU_SPRITE_STYLE_PALETTE(value) (((uint32_t)(value) << 0) & 0x000001ffU)
#define GPU_SPRITE_STYLE_PALETTE_OF(word) (((uint32_t)(word) & 0x000001ffU) >> 0)
#define GPU_SPRITE_STYLE_BPP_SHIFT 9
#define GPU_SPRITE_STYLE_BPP_MASK 0x00000600
#define GPU_SPRITE_STYLE_BPP(value) (((uint32_t)(value) << 9) & 0x00000600U)
#define GPU_SPRITE_STYLE_BPP_OF(word) (((uint32_t)(word) & 0x00000600U) >> 9)
#define GPU_SPRITE_STYLE_ORIENTATION_SHIFT 11
#define GPU_SPRITE_STYLE_ORIENTATION_MASK 0x00003800
#define GPU_SPRITE_STYLE_ORIENTATION(value) (((uint32_t)(value) << 11) & 0x00003800U)
#define GPU_SPRITE_STYLE_ORIENTATION_OF(word) (((uint32_t)(word) & 0x00003800U) >> 11)
#define GPU_SPRITE_STYLE_DEPTH_SHIFT 14
#define GPU_SPRITE_STYLE_DEPTH_MASK 0x0001c000
#define GPU_SPRITE_STYLE_DEPTH(value) (((uint32_t)(value) << 14) & 0x0001c000U)
#define GPU_SPRITE_STYLE_DEPTH_OF(word) (((uint32_t)(word) & 0x0001c000U) >> 14)
#define GPU_SPRITE_STYLE_KIND_SHIFT 17
#define GPU_SPRITE_STYLE_KIND_MASK 0x00060000
#define GPU_SPRITE_STYLE_KIND(value) (((uint32_t)(value) << 17) & 0x00060000U)
#define GPU_SPRITE_STYLE_KIND_OF(word) (((uint32_t)(word) & 0x00060000U) >> 17)
#define GPU_SPRITE_STYLE_MATRIX_SHIFT 19
#define GPU_SPRITE_STYLE_MATRIX_MASK 0x01f80000
#define GPU_SPRITE_STYLE_MATRIX(value) (((uint32_t)(value) << 19) & 0x01f80000U)
#define GPU_SPRITE_STYLE_MATRIX_OF(word) (((uint32_t)(word) & 0x01f80000U) >> 19)
#define GPU_SPRITE_STYLE_CLASS_SHIFT 25
#define GPU_SPRITE_STYLE_CLASS_MASK 0x0e000000
#define GPU_SPRITE_STYLE_CLASS(value) (((uint32_t)(value) << 25) & 0x0e000000U)
#define GPU_SPRITE_STYLE_CLASS_OF(word) (((uint32_t)(word) & 0x0e000000U) >> 25)

// Sprite matrices
#define GPU_MATRIX_U 0x0
#define GPU_MATRIX_U_DX_SHIFT 0
#define GPU_MATRIX_U_DX_MASK 0x0000ffff
#define GPU_MATRIX_U_DX(value) (((uint32_t)(value) << 0) & 0x0000ffffU)
#define GPU_MATRIX_U_DX_OF(word) (((uint32_t)(word) & 0x0000ffffU) >> 0)
#define GPU_MATRIX_U_DY_SHIFT 16
#define GPU_MATRIX_U_DY_MASK 0xffff0000
#define GPU_MATRIX_U_DY(value) (((uint32_t)(value) << 16) & 0xffff0000U)
#define GPU_MATRIX_U_DY_OF(word) (((uint32_t)(word) & 0xffff0000U) >> 16)
#define GPU_MATRIX_V 0x4
#define GPU_MATRIX_V_DX_SHIFT 0
#define GPU_MATRIX_V_DX_MASK 0x0000ffff
#define GPU_MATRIX_V_DX(value) (((uint32_t)(value) << 0) & 0x0000ffffU)
#define GPU_MATRIX_V_DX_OF(word) (((uint32_t)(word) & 0x0000ffffU) >> 0)
#define GPU_MATRIX_V_DY_SHIFT 16
#define GPU_MATRIX_V_DY_MASK 0xffff0000
#define GPU_MATRIX_V_DY(value) (((uint32_t)(value) << 16) & 0xffff0000U)
#define GPU_MATRIX_V_DY_OF(word) (((uint32_t)(word) & 0xffff0000U) >> 16)

// Blitter registers
#define GPU_BLIT_MODE 0x0
#define GPU_BLIT_MODE_OPERATION_SHIFT 0
#define GPU_BLIT_MODE_OPERATION_MASK 0x00000003
#define GPU_BLIT_MODE_OPERATION(value) (((uint32_t)(value) << 0) & 0x00000003U)
#define GPU_BLIT_MODE_OPERATION_OF(word) (((uint32_t)(word) & 0x00000003U) >> 0)
#define GPU_BLIT_MODE_TARGET_BPP_SHIFT 2
#define GPU_BLIT_MODE_TARGET_BPP_MASK 0x0000000c
#define GPU_BLIT_MODE_TARGET_BPP(value) (((uint32_t)(value) << 2) & 0x0000000cU)
#define GPU_BLIT_MODE_TARGET_BPP_OF(word) (((uint32_t)(word) & 0x0000000cU) >> 2)
#define GPU_BLIT_MODE_SOURCE_BPP_SHIFT 4
#define GPU_BLIT_MODE_SOURCE_BPP_MASK 0x00000030
#define GPU_BLIT_MODE_SOURCE_BPP(value) (((uint32_t)(value) << 4) & 0x00000030U)
#define GPU_BLIT_MODE_SOURCE_BPP_OF(word) (((uint32_t)(word) & 0x00000030U) >> 4)
#define GPU_BLIT_MODE_WORDS_SHIFT 6
#define GPU_BLIT_MODE_WORDS_MASK 0x00000040
#define GPU_BLIT_MODE_WORDS(value) (((uint32_t)(value) << 6) & 0x00000040U)
#define GPU_BLIT_MODE_WORDS_OF(word) (((uint32_t)(word) & 0x00000040U) >> 6)
#define GPU_BLIT_MODE_MASKED_SHIFT 7
#define GPU_BLIT_MODE_MASKED_MASK 0x00000080
#define GPU_BLIT_MODE_MASKED(value) (((uint32_t)(value) << 7) & 0x00000080U)
#define GPU_BLIT_MODE_MASKED_OF(word) (((uint32_t)(word) & 0x00000080U) >> 7)
#define GPU_BLIT_MODE_COLUMNS_SHIFT 8
#define GPU_BLIT_MODE_COLUMNS_MASK 0x00000100
#define GPU_BLIT_MODE_COLUMNS(value) (((uint32_t)(value) << 8) & 0x00000100U)
#define GPU_BLIT_MODE_COLUMNS_OF(word) (((uint32_t)(word) & 0x00000100U) >> 8)
#define GPU_BLIT_MODE_LEFT_SHIFT 9
#define GPU_BLIT_MODE_LEFT_MASK 0x00000200
#define GPU_BLIT_MODE_LEFT(value) (((uint32_t)(value) << 9) & 0x00000200U)
#define GPU_BLIT_MODE_LEFT_OF(word) (((uint32_t)(word) & 0x00000200U) >> 9)
#define GPU_BLIT_MODE_UP_SHIFT 10
#define GPU_BLIT_MODE_UP_MASK 0x00000400
#define GPU_BLIT_MODE_UP(value) (((uint32_t)(value) << 10) & 0x00000400U)
#define GPU_BLIT_MODE_UP_OF(word) (((uint32_t)(word) & 0x00000400U) >> 10)
#define GPU_BLIT_TARGET 0x4
#define GPU_BLIT_SOURCE 0x8
#define GPU_BLIT_WRAP 0xc
#define GPU_BLIT_CLIP_FIRST 0x10
#define GPU_BLIT_CLIP_LAST 0x14
#define GPU_BLIT_COLOUR 0x18
#define GPU_BLIT_POSITION 0x1c
#define GPU_BLIT_U 0x20
#define GPU_BLIT_V 0x24
#define GPU_BLIT_DU 0x28
#define GPU_BLIT_DV 0x2c
#define GPU_BLIT_START 0x30
#define GPU_BLIT_START_LAST_STEP_SHIFT 0
#define GPU_BLIT_START_LAST_STEP_MASK 0x00000fff
#define GPU_BLIT_START_LAST_STEP(value) (((uint32_t)(value) << 0) & 0x00000fffU)
#define GPU_BLIT_START_LAST_STEP_OF(word) (((uint32_t)(word) & 0x00000fffU) >> 0)
#define GPU_BLIT_START_LAST_RUN_SHIFT 16
#define GPU_BLIT_START_LAST_RUN_MASK 0x0fff0000
#define GPU_BLIT_START_LAST_RUN(value) (((uint32_t)(value) << 16) & 0x0fff0000U)
#define GPU_BLIT_START_LAST_RUN_OF(word) (((uint32_t)(word) & 0x0fff0000U) >> 16)

// Formats
#define GPU_COLOUR_BLUE_SHIFT 0
#define GPU_COLOUR_BLUE_MASK 0x000000ff
#define GPU_COLOUR_BLUE(value) (((uint32_t)(value) << 0) & 0x000000ffU)
#define GPU_COLOUR_BLUE_OF(word) (((uint32_t)(word) & 0x000000ffU) >> 0)
#define GPU_COLOUR_GREEN_SHIFT 8
#define GPU_COLOUR_GREEN_MASK 0x0000ff00
#define GPU_COLOUR_GREEN(value) (((uint32_t)(value) << 8) & 0x0000ff00U)
#define GPU_COLOUR_GREEN_OF(word) (((uint32_t)(word) & 0x0000ff00U) >> 8)
#define GPU_COLOUR_RED_SHIFT 16
#define GPU_COLOUR_RED_MASK 0x00ff0000
#define GPU_COLOUR_RED(value) (((uint32_t)(value) << 16) & 0x00ff0000U)
#define GPU_COLOUR_RED_OF(word) (((uint32_t)(word) & 0x00ff0000U) >> 16)
#define GPU_COLOUR_ALPHA_SHIFT 24
#define GPU_COLOUR_ALPHA_MASK 0xff000000
#define GPU_COLOUR_ALPHA(value) (((uint32_t)(value) << 24) & 0xff000000U)
#define GPU_COLOUR_ALPHA_OF(word) (((uint32_t)(word) & 0xff000000U) >> 24)
#define GPU_CELL16_TILE_SHIFT 0
#define GPU_CELL16_TILE_MASK 0x000003ff
#define GPU_CELL16_TILE(value) (((uint32_t)(value) << 0) & 0x000003ffU)
#define GPU_CELL16_TILE_OF(word) (((uint32_t)(word) & 0x000003ffU) >> 0)
#define GPU_CELL16_ORIENTATION_SHIFT 10
#define GPU_CELL16_ORIENTATION_MASK 0x00001c00
#define GPU_CELL16_ORIENTATION(value) (((uint32_t)(value) << 10) & 0x00001c00U)
#define GPU_CELL16_ORIENTATION_OF(word) (((uint32_t)(word) & 0x00001c00U) >> 10)
#define GPU_CELL16_SUB_PALETTE_SHIFT 13
#define GPU_CELL16_SUB_PALETTE_MASK 0x0000e000
#define GPU_CELL16_SUB_PALETTE(value) (((uint32_t)(value) << 13) & 0x0000e000U)
#define GPU_CELL16_SUB_PALETTE_OF(word) (((uint32_t)(word) & 0x0000e000U) >> 13)
#define GPU_CELL32_TILE_SHIFT 0
#define GPU_CELL32_TILE_MASK 0x0000ffff
#define GPU_CELL32_TILE(value) (((uint32_t)(value) << 0) & 0x0000ffffU)
#define GPU_CELL32_TILE_OF(word) (((uint32_t)(word) & 0x0000ffffU) >> 0)
#define GPU_CELL32_ORIENTATION_SHIFT 16
#define GPU_CELL32_ORIENTATION_MASK 0x00070000
#define GPU_CELL32_ORIENTATION(value) (((uint32_t)(value) << 16) & 0x00070000U)
#define GPU_CELL32_ORIENTATION_OF(word) (((uint32_t)(word) & 0x00070000U) >> 16)
#define GPU_CELL32_PRIORITY_SHIFT 19
#define GPU_CELL32_PRIORITY_MASK 0x00080000
#define GPU_CELL32_PRIORITY(value) (((uint32_t)(value) << 19) & 0x00080000U)
#define GPU_CELL32_PRIORITY_OF(word) (((uint32_t)(word) & 0x00080000U) >> 19)
#define GPU_CELL32_SUB_PALETTE_SHIFT 24
#define GPU_CELL32_SUB_PALETTE_MASK 0xff000000
#define GPU_CELL32_SUB_PALETTE(value) (((uint32_t)(value) << 24) & 0xff000000U)
#define GPU_CELL32_SUB_PALETTE_OF(word) (((uint32_t)(word) & 0xff000000U) >> 24)
#define GPU_WARP16_U_SHIFT 0
#define GPU_WARP16_U_MASK 0x000000ff
#define GPU_WARP16_U(value) (((uint32_t)(value) << 0) & 0x000000ffU)
#define GPU_WARP16_U_OF(word) (((uint32_t)(word) & 0x000000ffU) >> 0)
#define GPU_WARP16_V_SHIFT 8
#define GPU_WARP16_V_MASK 0x0000ff00
#define GPU_WARP16_V(value) (((uint32_t)(value) << 8) & 0x0000ff00U)
#define GPU_WARP16_V_OF(word) (((uint32_t)(word) & 0x0000ff00U) >> 8)
#define GPU_WARP32_U_SHIFT 0
#define GPU_WARP32_U_MASK 0x0000ffff
#define GPU_WARP32_U(value) (((uint32_t)(value) << 0) & 0x0000ffffU)
#define GPU_WARP32_U_OF(word) (((uint32_t)(word) & 0x0000ffffU) >> 0)
#define GPU_WARP32_V_SHIFT 16
#define GPU_WARP32_V_MASK 0xffff0000
#define GPU_WARP32_V(value) (((uint32_t)(value) << 16) & 0xffff0000U)
#define GPU_WARP32_V_OF(word) (((uint32_t)(word) & 0xffff0000U) >> 16)
#define GPU_RANGE_START_SHIFT 0
#define GPU_RANGE_START_MASK 0x000003ff
#define GPU_RANGE_START(value) (((uint32_t)(value) << 0) & 0x000003ffU)
#define GPU_RANGE_START_OF(word) (((uint32_t)(word) & 0x000003ffU) >> 0)
#define GPU_RANGE_END_SHIFT 16
#define GPU_RANGE_END_MASK 0x03ff0000
#define GPU_RANGE_END(value) (((uint32_t)(value) << 16) & 0x03ff0000U)
#define GPU_RANGE_END_OF(word) (((uint32_t)(word) & 0x03ff0000U) >> 16)
#define GPU_INSTRUCTION_WORD_SHIFT 2
#define GPU_INSTRUCTION_WORD_MASK 0x0003fffc
#define GPU_INSTRUCTION_WORD(value) (((uint32_t)(value) << 2) & 0x0003fffcU)
#define GPU_INSTRUCTION_WORD_OF(word) (((uint32_t)(word) & 0x0003fffcU) >> 2)
#define GPU_INSTRUCTION_OPERAND_SHIFT 18
#define GPU_INSTRUCTION_OPERAND_MASK 0x3ffc0000
#define GPU_INSTRUCTION_OPERAND(value) (((uint32_t)(value) << 18) & 0x3ffc0000U)
#define GPU_INSTRUCTION_OPERAND_OF(word) (((uint32_t)(word) & 0x3ffc0000U) >> 18)
#define GPU_INSTRUCTION_OPCODE_SHIFT 30
#define GPU_INSTRUCTION_OPCODE_MASK 0xc0000000
#define GPU_INSTRUCTION_OPCODE(value) (((uint32_t)(value) << 30) & 0xc0000000U)
#define GPU_INSTRUCTION_OPCODE_OF(word) (((uint32_t)(word) & 0xc0000000U) >> 30)
#define GPU_SURFACE_WORD_SHIFT 2
#define GPU_SURFACE_WORD_MASK 0x000ffffc
#define GPU_SURFACE_WORD(value) (((uint32_t)(value) << 2) & 0x000ffffcU)
#define GPU_SURFACE_WORD_OF(word) (((uint32_t)(word) & 0x000ffffcU) >> 2)
#define GPU_SURFACE_STRIDE_SHIFT 20
#define GPU_SURFACE_STRIDE_MASK 0xfff00000
#define GPU_SURFACE_STRIDE(value) (((uint32_t)(value) << 20) & 0xfff00000U)
#define GPU_SURFACE_STRIDE_OF(word) (((uint32_t)(word) & 0xfff00000U) >> 20)
#define GPU_POINT_X_SHIFT 0
#define GPU_POINT_X_MASK 0x00000fff
#define GPU_POINT_X(value) (((uint32_t)(value) << 0) & 0x00000fffU)
#define GPU_POINT_X_OF(word) (((uint32_t)(word) & 0x00000fffU) >> 0)
#define GPU_POINT_Y_SHIFT 16
#define GPU_POINT_Y_MASK 0x0fff0000
#define GPU_POINT_Y(value) (((uint32_t)(value) << 16) & 0x0fff0000U)
#define GPU_POINT_Y_OF(word) (((uint32_t)(word) & 0x0fff0000U) >> 16)

// Field values
#define GPU_BPP_1 0
#define GPU_BPP_2 1
#define GPU_BPP_4 2
#define GPU_BPP_8 3
#define GPU_TILES_8 0
#define GPU_TILES_16 1
#define GPU_TILES_32 2
#define GPU_TILES_NONE 3
#define GPU_CELLS_8 0
#define GPU_CELLS_16 1
#define GPU_CELLS_32 2
#define GPU_EDGE_CLEAR 0
#define GPU_EDGE_CLAMP 1
#define GPU_EDGE_REPEAT 2
#define GPU_EDGE_MIRROR 3
#define GPU_FLIP_X 1
#define GPU_FLIP_Y 2
#define GPU_TRANSPOSE 4
#define GPU_KIND_PLAIN 0
#define GPU_KIND_TRANSFORMED 1
#define GPU_KIND_SOLID 2
#define GPU_BLEND_NONE 0
#define GPU_BLEND_ALPHA 1
#define GPU_BLEND_ADD 2
#define GPU_BLEND_SUBTRACT 3
#define GPU_OPCODE_WAIT 0
#define GPU_OPCODE_REPEAT 1
#define GPU_OPCODE_WRITE 2
#define GPU_OPCODE_STREAM 3
#define GPU_OPERATION_FILL 0
#define GPU_OPERATION_LINE 1
#define GPU_OPERATION_COPY 2
#define GPU_OPERATION_SPAN 3

// GPU sizes and timing
#define GPU_LAYER_COUNT 4
#define GPU_LAYER_BYTES 64
#define GPU_SPRITE_COUNT 256
#define GPU_SPRITE_BYTES 16
#define GPU_MATRIX_COUNT 64
#define GPU_MATRIX_BYTES 8
#define GPU_CLASS_COUNT 6
#define GPU_BLITTER_BYTES 64
#define GPU_BLIT_QUEUE_LENGTH 32
#define GPU_COPPER_TURN 66
#define GPU_COLOUR_COUNT 512
#define GPU_QUEUE_LENGTH 32
#define GPU_WIDTH 640
#define GPU_HEIGHT 480
#define GPU_BLANK_LINES 45
#define GPU_LINE_CLOCKS 1600
#define GPU_FRAME_CLOCKS 840000
#define GPU_MODE_CLOCK 67200
#define GPU_PIXEL_CLOCK 64
#define GPU_DRAW_CLOCKS 1336
#define GPU_DRAW_CLOCKS_LOW_RES 1760
#define GPU_CUTOFF_CLOCKS 136
#define GPU_BEAT_CLOCKS 4
#define GPU_RESET_CLOCKS 128
#define GPU_SPRITE_BUDGET 1048
#define GPU_SPRITE_BUDGET_LOW_RES 1472

// System memory map
#define SYS_IO 0x10000000
#define SYS_IO_SPAN 0x40
#define SYS_GPU 0x40000000
#define SYS_GPU_SPAN 0x100000
#define SYS_RAM 0x80000000
#define SYS_ROM 0xc0000000
#define SYS_ROM_BYTES 0x800

// System registers
#define SYS_UART_DATA 0x0
#define SYS_UART_DATA_BYTE_SHIFT 0
#define SYS_UART_DATA_BYTE_MASK 0x000000ff
#define SYS_UART_DATA_BYTE(value) (((uint32_t)(value) << 0) & 0x000000ffU)
#define SYS_UART_DATA_BYTE_OF(word) (((uint32_t)(word) & 0x000000ffU) >> 0)
#define SYS_UART_STATUS 0x4
#define SYS_UART_STATUS_SENDING_SHIFT 0
#define SYS_UART_STATUS_SENDING_MASK 0x00000001
#define SYS_UART_STATUS_SENDING(value) (((uint32_t)(value) << 0) & 0x00000001U)
#define SYS_UART_STATUS_SENDING_OF(word) (((uint32_t)(word) & 0x00000001U) >> 0)
#define SYS_UART_STATUS_RECEIVED_SHIFT 1
#define SYS_UART_STATUS_RECEIVED_MASK 0x00000002
#define SYS_UART_STATUS_RECEIVED(value) (((uint32_t)(value) << 1) & 0x00000002U)
#define SYS_UART_STATUS_RECEIVED_OF(word) (((uint32_t)(word) & 0x00000002U) >> 1)
#define SYS_UART_STATUS_OVERRUN_SHIFT 2
#define SYS_UART_STATUS_OVERRUN_MASK 0x00000004
#define SYS_UART_STATUS_OVERRUN(value) (((uint32_t)(value) << 2) & 0x00000004U)
#define SYS_UART_STATUS_OVERRUN_OF(word) (((uint32_t)(word) & 0x00000004U) >> 2)
#define SYS_TIMER 0x8
#define SYS_ALARM 0xc
#define SYS_BUTTONS 0x10
#define SYS_BUTTONS_PLAYER_1_SHIFT 0
#define SYS_BUTTONS_PLAYER_1_MASK 0x000000ff
#define SYS_BUTTONS_PLAYER_1(value) (((uint32_t)(value) << 0) & 0x000000ffU)
#define SYS_BUTTONS_PLAYER_1_OF(word) (((uint32_t)(word) & 0x000000ffU) >> 0)
#define SYS_BUTTONS_PLAYER_2_SHIFT 8
#define SYS_BUTTONS_PLAYER_2_MASK 0x0000ff00
#define SYS_BUTTONS_PLAYER_2(value) (((uint32_t)(value) << 8) & 0x0000ff00U)
#define SYS_BUTTONS_PLAYER_2_OF(word) (((uint32_t)(word) & 0x0000ff00U) >> 8)
#define SYS_EXIT 0x14
#define SYS_EXIT_STATUS_SHIFT 0
#define SYS_EXIT_STATUS_MASK 0x000000ff
#define SYS_EXIT_STATUS(value) (((uint32_t)(value) << 0) & 0x000000ffU)
#define SYS_EXIT_STATUS_OF(word) (((uint32_t)(word) & 0x000000ffU) >> 0)
#define SYS_PROFILE 0x18
#define SYS_START 0x1c
#define SYS_TAPS 0x20
#define SYS_KEYBOARD 0x24
#define SYS_KEYBOARD_KEY_SHIFT 0
#define SYS_KEYBOARD_KEY_MASK 0x000000ff
#define SYS_KEYBOARD_KEY(value) (((uint32_t)(value) << 0) & 0x000000ffU)
#define SYS_KEYBOARD_KEY_OF(word) (((uint32_t)(word) & 0x000000ffU) >> 0)
#define SYS_KEYBOARD_RELEASED_SHIFT 8
#define SYS_KEYBOARD_RELEASED_MASK 0x00000100
#define SYS_KEYBOARD_RELEASED(value) (((uint32_t)(value) << 8) & 0x00000100U)
#define SYS_KEYBOARD_RELEASED_OF(word) (((uint32_t)(word) & 0x00000100U) >> 8)
#define SYS_KEYBOARD_LOST_SHIFT 9
#define SYS_KEYBOARD_LOST_MASK 0x00000200
#define SYS_KEYBOARD_LOST(value) (((uint32_t)(value) << 9) & 0x00000200U)
#define SYS_KEYBOARD_LOST_OF(word) (((uint32_t)(word) & 0x00000200U) >> 9)

// Buttons
#define SYS_BUTTON_UP 1
#define SYS_BUTTON_DOWN 2
#define SYS_BUTTON_LEFT 4
#define SYS_BUTTON_RIGHT 8
#define SYS_BUTTON_A 16
#define SYS_BUTTON_B 32
#define SYS_BUTTON_START 64
#define SYS_BUTTON_SELECT 128

// The loader and the keyboard
#define SYS_KNOCK_BYTE 254
#define SYS_KNOCK_COUNT 16
#define SYS_KEYBOARD_EVENTS 32

// Control and status registers
#define CSR_MSTATUS 0x300
#define CSR_MSTATUS_MIE_SHIFT 3
#define CSR_MSTATUS_MIE_MASK 0x00000008
#define CSR_MSTATUS_MIE(value) (((uint32_t)(value) << 3) & 0x00000008U)
#define CSR_MSTATUS_MIE_OF(word) (((uint32_t)(word) & 0x00000008U) >> 3)
#define CSR_MSTATUS_MPIE_SHIFT 7
#define CSR_MSTATUS_MPIE_MASK 0x00000080
#define CSR_MSTATUS_MPIE(value) (((uint32_t)(value) << 7) & 0x00000080U)
#define CSR_MSTATUS_MPIE_OF(word) (((uint32_t)(word) & 0x00000080U) >> 7)
#define CSR_MSTATUS_MPP_SHIFT 11
#define CSR_MSTATUS_MPP_MASK 0x00001800
#define CSR_MSTATUS_MPP(value) (((uint32_t)(value) << 11) & 0x00001800U)
#define CSR_MSTATUS_MPP_OF(word) (((uint32_t)(word) & 0x00001800U) >> 11)
#define CSR_MISA 0x301
#define CSR_MIE 0x304
#define CSR_MIE_TIMER_SHIFT 7
#define CSR_MIE_TIMER_MASK 0x00000080
#define CSR_MIE_TIMER(value) (((uint32_t)(value) << 7) & 0x00000080U)
#define CSR_MIE_TIMER_OF(word) (((uint32_t)(word) & 0x00000080U) >> 7)
#define CSR_MIE_GPU_SHIFT 11
#define CSR_MIE_GPU_MASK 0x00000800
#define CSR_MIE_GPU(value) (((uint32_t)(value) << 11) & 0x00000800U)
#define CSR_MIE_GPU_OF(word) (((uint32_t)(word) & 0x00000800U) >> 11)
#define CSR_MTVEC 0x305
#define CSR_MSCRATCH 0x340
#define CSR_MEPC 0x341
#define CSR_MCAUSE 0x342
#define CSR_MCAUSE_CODE_SHIFT 0
#define CSR_MCAUSE_CODE_MASK 0x0000000f
#define CSR_MCAUSE_CODE(value) (((uint32_t)(value) << 0) & 0x0000000fU)
#define CSR_MCAUSE_CODE_OF(word) (((uint32_t)(word) & 0x0000000fU) >> 0)
#define CSR_MCAUSE_INTERRUPT_SHIFT 31
#define CSR_MCAUSE_INTERRUPT_MASK 0x80000000
#define CSR_MCAUSE_INTERRUPT(value) (((uint32_t)(value) << 31) & 0x80000000U)
#define CSR_MCAUSE_INTERRUPT_OF(word) (((uint32_t)(word) & 0x80000000U) >> 31)
#define CSR_MTVAL 0x343
#define CSR_MIP 0x344
#define CSR_MVENDORID 0xf11
#define CSR_MARCHID 0xf12
#define CSR_MIMPID 0xf13
#define CSR_MHARTID 0xf14

// Causes of traps
#define CAUSE_JUMP_MISALIGNED 0
#define CAUSE_FETCH_FAULT 1
#define CAUSE_ILLEGAL 2
#define CAUSE_EBREAK 3
#define CAUSE_LOAD_MISALIGNED 4
#define CAUSE_LOAD_FAULT 5
#define CAUSE_STORE_MISALIGNED 6
#define CAUSE_STORE_FAULT 7
#define CAUSE_ECALL 11
#define CAUSE_TIMER_INTERRUPT 7
#define CAUSE_GPU_INTERRUPT 11

// System timing
#define SYS_CLOCK_HZ 50000000
#define SYS_START_CLOCK 33
#define SYS_UART_BIT_CLOCKS 25
#define SYS_UART_BYTE_CLOCKS 250
#define SYS_UART_RECEIVE_CLOCKS 240
#define SYS_PS2_STEADY_CLOCKS 16
#define SYS_PS2_TIMEOUT_CLOCKS 8192
#define SYS_PS2_RECEIVE_CLOCKS 19

// The ELF note
#define ELF_NOTE_TYPE 1
#define ELF_NOTE_VERSION 1

// Memory profiles
#define PROFILE_SMALL 0
#define PROFILE_SMALL_RAM_BYTES 16384
#define PROFILE_SMALL_MAP_BYTES 8192
#define PROFILE_SMALL_TILE_BYTES 16384
#define PROFILE_SMALL_SPRITE_BYTES 4096
#define PROFILE_MEDIUM 1
#define PROFILE_MEDIUM_RAM_BYTES 65536
#define PROFILE_MEDIUM_MAP_BYTES 32768
#define PROFILE_MEDIUM_TILE_BYTES 65536
#define PROFILE_MEDIUM_SPRITE_BYTES 16384
#define PROFILE_LARGE 2
#define PROFILE_LARGE_RAM_BYTES 131072
#define PROFILE_LARGE_MAP_BYTES 65536
#define PROFILE_LARGE_TILE_BYTES 262144
#define PROFILE_LARGE_SPRITE_BYTES 65536

#endif
