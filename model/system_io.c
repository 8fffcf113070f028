#include "model/system_io.h"

#include "model/system.h"

void system_io_reset(struct system_io *io) {
    *io = (struct system_io){
        .alarm_rings = GPU_NEVER,
        .uart = {.rx_arrives = GPU_NEVER, .knock_restarts = GPU_NEVER},
        .start_restarts = GPU_NEVER,
        .ps2 = io->ps2,
        .profile = io->profile,
        .buttons = io->buttons,
    };
    system_ps2_reset(&io->ps2);
}

void system_io_restart(struct system_io *io, uint64_t clock) {
    struct system_uart uart = io->uart;
    uart.tx_free = system_clock_after_restart(uart.tx_free, clock);
    uart.rx_free = system_clock_after_restart(uart.rx_free, clock);
    uart.rx_arrives = system_clock_after_restart(uart.rx_arrives, clock);
    uart.knock_restarts = uart.knock_restarts == clock
                              ? GPU_NEVER
                              : system_clock_after_restart(uart.knock_restarts, clock);
    system_io_reset(io);
    io->uart = uart;
}

static void report_timer_irq(struct system_io *io, const struct system_output *output,
                             uint64_t clock, bool level) {
    if (io->alarm_reported != level && output->timer_irq)
        output->timer_irq(output->context, clock, level);
    io->alarm_reported = level;
}

void system_io_run(struct system_io *io, const struct system_output *output, uint64_t until) {
    if (io->alarm_rings < until)
        report_timer_irq(io, output, io->alarm_rings, true);
    if (io->uart.rx_arrives <= until) {
        io->uart.rx_arrives = GPU_NEVER;
        io->uart.rx_data = io->uart.rx_coming;
        io->uart.overrun = io->uart.received;
        io->uart.received = true;
    }
    for (uint8_t code = 0; system_ps2_next(&io->ps2, until, &code);)
        system_keyboard_hear(&io->keyboard, code);
}

uint32_t system_io_read(struct system_io *io, uint64_t clock, uint32_t offset) {
    switch (offset) {
    case SYS_UART_DATA:
        io->uart.received = io->uart.overrun = false;
        return io->uart.rx_data;
    case SYS_UART_STATUS:
        return SYS_UART_STATUS_SENDING(clock < io->uart.tx_free) |
               SYS_UART_STATUS_RECEIVED(io->uart.received) |
               SYS_UART_STATUS_OVERRUN(io->uart.overrun);
    case SYS_TIMER:
        return (uint32_t)clock;
    case SYS_ALARM:
        return io->alarm;
    case SYS_BUTTONS:
        return io->buttons | io->keyboard.buttons;
    case SYS_PROFILE:
        return io->profile;
    case SYS_TAPS:
        return system_keyboard_take_taps(&io->keyboard);
    case SYS_KEYBOARD:
        return system_keyboard_take_event(&io->keyboard);
    default:
        return 0;
    }
}

void system_io_write(struct system_io *io, const struct system_output *output, uint64_t clock,
                     uint32_t offset, uint32_t data) {
    if (offset == SYS_UART_DATA && clock - 1 >= io->uart.tx_free) {
        io->uart.tx_free = clock + SYS_UART_BYTE_CLOCKS;
        if (output->uart)
            output->uart(output->context, clock, SYS_UART_DATA_BYTE_OF(data));
    } else if (offset == SYS_ALARM) {
        bool reached = (int32_t)((uint32_t)clock - data) >= 0;
        io->alarm = data;
        io->alarm_rings = clock + (reached ? 0 : data - (uint32_t)clock) + 1;
        report_timer_irq(io, output, clock, false);
    } else if (offset == SYS_EXIT) {
        io->exited = true;
        io->exit_status = SYS_EXIT_STATUS_OF(data);
    }
}

bool system_io_receive(struct system_io *io, uint64_t clock, uint8_t byte) {
    if (clock < io->uart.rx_free)
        return false;
    io->uart.rx_free = clock + SYS_UART_BYTE_CLOCKS;
    io->uart.rx_arrives = clock + SYS_UART_RECEIVE_CLOCKS;
    io->uart.rx_coming = byte;
    io->uart.knocks = byte == SYS_KNOCK_BYTE ? io->uart.knocks + 1 : 0;
    if (io->uart.knocks == SYS_KNOCK_COUNT) {
        io->uart.knocks = 0;
        io->uart.knock_restarts = io->uart.rx_arrives + 1;
    }
    return true;
}
