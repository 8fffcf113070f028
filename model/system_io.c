#include "model/system_io.h"

#include "model/system.h"

void system_io_reset(struct system_io *io) {
    *io = (struct system_io){
        .alarm_rings = GPU_NEVER,
        .rx_arrives = GPU_NEVER,
        .buttons = io->buttons,
    };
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
    if (io->rx_arrives <= until) {
        io->rx_arrives = GPU_NEVER;
        io->rx_data = io->rx_coming;
        io->overrun = io->received;
        io->received = true;
    }
}

uint32_t system_io_read(struct system_io *io, uint64_t clock, uint32_t offset) {
    switch (offset) {
    case SYS_UART_DATA:
        io->received = io->overrun = false;
        return io->rx_data;
    case SYS_UART_STATUS:
        return SYS_UART_STATUS_SENDING(clock < io->tx_free) |
               SYS_UART_STATUS_RECEIVED(io->received) | SYS_UART_STATUS_OVERRUN(io->overrun);
    case SYS_TIMER:
        return (uint32_t)clock;
    case SYS_ALARM:
        return io->alarm;
    case SYS_BUTTONS:
        return io->buttons;
    default:
        return 0;
    }
}

void system_io_write(struct system_io *io, const struct system_output *output, uint64_t clock,
                     uint32_t offset, uint32_t data) {
    if (offset == SYS_UART_DATA && clock - 1 >= io->tx_free) {
        io->tx_free = clock + SYS_UART_BYTE_CLOCKS;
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
    if (clock < io->rx_free)
        return false;
    io->rx_free = clock + SYS_UART_BYTE_CLOCKS;
    io->rx_arrives = clock + SYS_UART_RECEIVE_CLOCKS;
    io->rx_coming = byte;
    return true;
}
