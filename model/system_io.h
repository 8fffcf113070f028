// The system's registers: the timer, the UART, the buttons, the keyboard, the exit and the restart.
#ifndef KAKEL_MODEL_SYSTEM_IO_H
#define KAKEL_MODEL_SYSTEM_IO_H

#include <stdbool.h>
#include <stdint.h>

#include "model/system_keyboard.h"
#include "model/system_ps2.h"

struct system_output;

// What a restart spares.
struct system_uart {
    uint64_t tx_free;     // The first clock after the last byte sent
    uint64_t rx_free;     // The same for the last byte on the receive pin
    uint64_t rx_arrives;  // When `rx_coming` reaches `rx_data`, or GPU_NEVER
    uint8_t rx_coming, rx_data;
    bool received, overrun;  // As of the last system_io_run
    unsigned knocks;
    uint64_t knock_restarts;  // The clock of reset that a knock has asked for, or GPU_NEVER
};

struct system_io {
    uint32_t alarm;
    uint64_t alarm_rings;  // The first clock with the timer's line high, or GPU_NEVER
    bool alarm_reported;

    struct system_uart uart;
    uint64_t start_restarts;  // As `knock_restarts`, for SYS_START
    struct system_ps2 ps2;
    struct system_keyboard keyboard;
    unsigned profile;
    uint16_t buttons;
    bool exited;
    uint8_t exit_status;
};

void system_io_reset(struct system_io *io);

// The same, but for the UART, whose clocks now count from the one after `clock`.
void system_io_restart(struct system_io *io, uint64_t clock);

// Runs every clock before `until`. The functions below need it to have reached their `clock`.
void system_io_run(struct system_io *io, const struct system_output *output, uint64_t until);

// A read presented in `clock`.
uint32_t system_io_read(struct system_io *io, uint64_t clock, uint32_t offset);

// A write that holds from `clock`.
void system_io_write(struct system_io *io, const struct system_output *output, uint64_t clock,
                     uint32_t offset, uint32_t data);

// See system_uart_receive.
bool system_io_receive(struct system_io *io, uint64_t clock, uint8_t byte);

#endif
