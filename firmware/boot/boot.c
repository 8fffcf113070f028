// The boot ROM: joins the loader's receiver to the UART and the memories. It keeps everything in
// registers, since a program may fill any part of RAM.
#include "firmware/boot/receiver.h"
#include "firmware/sdk/hardware.h"

static void send_reply_byte(Receiver *receiver) {
    sys_write(SYS_UART_DATA, receiver_speak(receiver, sys_read(SYS_PROFILE)));
}

// The UART holds one byte, so no pass of this loop may take as long as one, and listening comes
// first. A store never waits: the GPU's queue empties every row, and gets two words a row at most.
static void receive_program(Receiver *receiver) {
    for (;;) {
        uint32_t uart = sys_read(SYS_UART_STATUS);
        if (!(uart & SYS_UART_STATUS_RECEIVED_MASK)) {
            if (!(uart & SYS_UART_STATUS_SENDING_MASK) && receiver_has_more_to_say(receiver))
                send_reply_byte(receiver);
            continue;
        }
        // RAM's first word is 0 for as long as the program in memory is not whole.
        ReceiverAction action = receiver_hear(receiver, sys_read(SYS_UART_DATA));
        if (action == RECEIVER_STORE) {
            bus_write(SYS_RAM, 0);
            bus_write(receiver->argument, receiver->in.word);
        } else if (action == RECEIVER_START) {
            bus_write(SYS_RAM, receiver->argument);
            return;
        } else if (action == RECEIVER_CANCEL && bus_read(SYS_RAM)) {
            receiver->owes_reply = false;
            return;
        }
    }
}

__attribute__((flatten, section(".reset"))) _Noreturn void boot(void) {
    Receiver receiver = receiver_reset();
    receive_program(&receiver);

    gpu_read(GPU_DISPLAY);  // waits for the queued writes, which a restart would drop
    for (;;) {
        while (sys_read(SYS_UART_STATUS) & SYS_UART_STATUS_SENDING_MASK) {
        }
        if (receiver_has_more_to_say(&receiver)) {
            send_reply_byte(&receiver);
        } else {
            sys_read(SYS_UART_DATA);  // no stray byte is left for the program
            sys_write(SYS_START, 0);
        }
    }
}
