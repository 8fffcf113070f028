#include "model/system.h"

#include <string.h>

#include "model/profile.h"

static const uint32_t BOOT_ROM[SYS_ROM_BYTES / 4] = {
#include "model/boot_rom.inc"
};

bool system_init(struct system *system, unsigned profile, unsigned dac_bits) {
    const struct profile *sizes = profile_by_number(profile);
    if (sizes == NULL || sizes->ram_bytes > sizeof system->cpu.ram)
        return false;
    memset(system, 0, sizeof *system);
    struct gpu_config config = {sizes->map_bytes, sizes->tile_bytes, sizes->sprite_bytes, dac_bits,
                                GPU_FEATURES_FULL};
    if (!gpu_init(&system->gpu, &config))
        return false;
    system->cpu.ram_bytes = sizes->ram_bytes;
    memcpy(system->cpu.rom, BOOT_ROM, sizeof BOOT_ROM);
    system->io.profile = profile;
    system_io_reset(&system->io);
    system_set_ps2(system, true, true);
    system_reset(system);
    return true;
}

static uint64_t next_restart(const struct system *system) {
    return gpu_earlier(system->io.uart.knock_restarts, system->io.start_restarts);
}

static void reset_all_but_io(struct system *system) {
    if (system_clock(system) == next_restart(system))
        system->cpu.loading = system_clock(system) == system->io.uart.knock_restarts;
    gpu_reset(&system->gpu);
    cpu_reset(&system->cpu);
    system->halted = system->trapped = system->access_started = false;
}

void system_reset(struct system *system) {
    reset_all_but_io(system);
    system_io_reset(&system->io);
}

static void run_devices(struct system *system, uint64_t until) {
    gpu_run(&system->gpu, until);
    system_io_run(&system->io, &system->output, until);
}

// Lets the CPU run for as long as its interrupt lines are sure to keep their levels. The devices
// catch up only when that cannot be told without them.
static void run_cpu(struct system *system, uint64_t until) {
    bool timer_irq = system->io.alarm_rings <= system->cpu.clock;
    uint64_t steady_until = gpu_earlier(gpu_irq_steady_until(&system->gpu),
                                        timer_irq ? GPU_NEVER : system->io.alarm_rings);
    if (steady_until <= system->cpu.clock)
        run_devices(system, system->cpu.clock);
    else
        cpu_run(&system->cpu, gpu_earlier(steady_until, until),
                CSR_MIE_GPU(gpu_irq(&system->gpu)) | CSR_MIE_TIMER(timer_irq));
}

static bool is_gpu(uint32_t address) {
    return address - SYS_GPU < SYS_GPU_SPAN;
}

static void start_access(struct system *system) {
    const struct cpu *cpu = &system->cpu;
    struct system_access *access = &system->access;
    *access = (struct system_access){cpu->clock, cpu->clock + 1, cpu->access.address & ~3U,
                                     cpu->access.write_mask, cpu->access.write_data};
    system->access_started = true;
    system->on_gpu_bus = false;
    if (is_gpu(access->address)) {
        // A program that polls would otherwise cut the GPU's work into many small pieces.
        struct gpu_access to_gpu = {access->address - SYS_GPU, access->write_mask, access->data};
        system->on_gpu_bus =
            to_gpu.write_mask != 0 ||
            !gpu_read_ahead(&system->gpu, access->start, to_gpu.address, &access->data);
        if (system->on_gpu_bus)
            gpu_bus_start(&system->gpu, access->start, to_gpu);
    } else if (access->write_mask == 0) {
        system_io_run(&system->io, &system->output, access->start);
        access->data = system_io_read(&system->io, access->start, access->address - SYS_IO);
    }
}

// False if the access is not done before `until`.
static inline bool wait_for_device(struct system *system, uint64_t until) {
    struct system_access *access = &system->access;
    if (system->on_gpu_bus) {
        struct gpu_reply reply;
        if (!gpu_bus_wait(&system->gpu, until, &reply))
            return false;
        access->done = reply.done;
        if (access->write_mask == 0)
            access->data = reply.read_data;
    } else if (access->done >= until) {
        return false;
    } else if (access->write_mask != 0) {
        system_io_run(&system->io, &system->output, access->done);
        system_io_write(&system->io, &system->output, access->done, access->address - SYS_IO,
                        access->data);
        if (access->address == SYS_IO + SYS_START && system->cpu.loading)
            system->io.start_restarts = access->done + 1;
    }
    return true;
}

// False if the CPU still waits at `until`.
static bool serve_access(struct system *system, uint64_t until) {
    struct cpu *cpu = &system->cpu;
    if (cpu->access.address >= SYS_RAM) {
        cpu_finish_access(cpu, cpu->clock + 1, 0);
        return true;
    }
    if (!system->access_started)
        start_access(system);
    if (!wait_for_device(system, until))
        return false;
    system->access_started = false;
    if (system->output.access)
        system->output.access(system->output.context, &system->access);
    cpu_finish_access(cpu, system->access.done, system->access.data);
    if (system->io.exited) {
        cpu->phase = CPU_HALTED;
        cpu->clock = system->access.done;
    }
    return true;
}

static void halt(struct system *system) {
    system->halted = true;
    system->trapped = !system->io.exited;
    if (system->output.halt)
        system->output.halt(system->output.context, system->cpu.clock);
}

static void restart(struct system *system) {
    uint64_t clock = system_clock(system);
    // A byte written in the clock before is on its way.
    if (system->access_started && system->access.address == SYS_IO + SYS_UART_DATA)
        wait_for_device(system, clock + 1);
    reset_all_but_io(system);
    system_io_restart(&system->io, clock);
    if (system->output.restart)
        system->output.restart(system->output.context, clock);
}

void system_run(struct system *system, uint64_t until) {
    uint64_t stop = gpu_earlier(until, next_restart(system));
    while (system->cpu.clock < stop && !system->halted) {
        if (system->cpu.phase == CPU_HALTED)
            halt(system);
        else if (system->cpu.phase != CPU_ACCESSING)
            run_cpu(system, stop);
        else if (!serve_access(system, stop))
            break;
        stop = gpu_earlier(stop, system->io.start_restarts);
    }
    run_devices(system, stop);
    if (stop < until)
        restart(system);
}

void system_set_ps2(struct system *system, bool clock, bool data) {
    system_ps2_drive(&system->io.ps2, system_clock(system), clock, data);
}

void system_set_buttons(struct system *system, uint16_t buttons) {
    system->io.buttons = buttons;
}

bool system_uart_receive(struct system *system, uint8_t byte) {
    return system_io_receive(&system->io, system_clock(system), byte);
}
