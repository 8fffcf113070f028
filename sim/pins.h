// The RTL's outputs in one clock, packed into a word.
#ifndef SIM_PINS_H
#define SIM_PINS_H

#define PIN_COLOUR 0x00ffffffU  // 0xRRGGBB
#define PIN_HSYNC_N (1U << 24)
#define PIN_VSYNC_N (1U << 25)
#define PIN_VISIBLE (1U << 26)
#define PIN_IRQ (1U << 27)
#define PIN_ACCESS_DONE (1U << 28)
#define PIN_TIMER_IRQ (1U << 29)
#define PIN_UART_TX (1U << 30)
#define PIN_HALTED (1U << 31)
#define PIN_VIDEO (PIN_COLOUR | PIN_HSYNC_N | PIN_VSYNC_N | PIN_VISIBLE)

#endif
