#include "sim/program.h"

#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "defs/kakel_defs.h"
#include "sim/cli.h"

enum { MAX_FILE_MIB = 64 };
static const char NOTE_NAME[] = "Kakel";

struct Program {
    const char *path;  // while it is being opened
    uint8_t *bytes;
    size_t size;
    Elf *elf;
    const Elf32_Ehdr *header;
    const Elf32_Phdr *segments;
    unsigned profile;
};

static bool read_all(Program *program, int descriptor) {
    const char *path = program->path;
    struct stat file;
    if (descriptor < 0 || fstat(descriptor, &file) != 0)
        return complain("cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(file.st_mode))
        return complain("%s is %s", path,
                        S_ISDIR(file.st_mode) ? "a directory" : "not a regular file");
    if (file.st_size > MAX_FILE_MIB << 20)
        return complain("%s is too large: the limit is %d MiB", path, MAX_FILE_MIB);
    program->bytes = allocate(file.st_size);
    ssize_t size = read(descriptor, program->bytes, file.st_size);
    if (size < 0)
        return complain("cannot read %s: %s", path, strerror(errno));
    program->size = size;
    return size > 0 || complain("%s is empty", path);
}

// A copy, since the file may be rebuilt while the program runs.
static bool read_file(Program *program) {
    int descriptor = open(program->path, O_RDONLY | O_NONBLOCK);  // a FIFO would block
    bool ok = read_all(program, descriptor);
    if (descriptor >= 0)
        close(descriptor);
    return ok;
}

static bool check_length(const Program *program, uint64_t offset, uint64_t bytes) {
    return bytes == 0 || offset + bytes <= program->size ||
           complain("%s is truncated: it has %zu bytes, and needs at least %" PRIu64, program->path,
                    program->size, offset + bytes);
}

static bool damaged(const Program *program, const char *reason) {
    return complain("%s is damaged: %s", program->path, reason);
}

// Read by hand, since libelf would give one vague error for all of these.
static bool check_identity(const Program *program) {
    const char *path = program->path;
    const uint8_t *bytes = program->bytes;
    if (memcmp(bytes, ELFMAG, program->size < SELFMAG ? program->size : SELFMAG) != 0)
        return complain("%s is not an ELF file", path);
    if (!check_length(program, 0, sizeof(Elf32_Ehdr)))
        return false;
    if (bytes[EI_DATA] != ELFDATA2LSB)
        return complain("%s is not little-endian; Kakel runs RV32IM", path);
    const uint8_t *machine = bytes + offsetof(Elf32_Ehdr, e_machine);
    if ((machine[0] | machine[1] << 8) != EM_RISCV)
        return complain("%s is for another architecture (ELF machine %d), not RISC-V", path,
                        machine[0] | machine[1] << 8);
    if (bytes[EI_CLASS] != ELFCLASS32)
        return complain("%s is not 32-bit; build with -march=rv32im -mabi=ilp32", path);
    return true;
}

static bool check_header(Program *program) {
    const char *path = program->path;
    elf_version(EV_CURRENT);
    program->elf = elf_memory((char *)program->bytes, program->size);
    const Elf32_Ehdr *header = program->header = elf32_getehdr(program->elf);
    if (!header)
        return damaged(program, "its ELF header makes no sense");
    if (!check_length(program, header->e_phoff, header->e_phnum * sizeof(Elf32_Phdr)) ||
        !check_length(program, header->e_shoff, header->e_shnum * sizeof(Elf32_Shdr)))
        return false;
    if (header->e_type != ET_EXEC)
        return complain("%s is not a linked, statically placed program", path);
    if (header->e_flags & EF_RISCV_RVC)
        return complain("%s uses compressed instructions; build with -march=rv32im", path);
    if (header->e_flags & EF_RISCV_FLOAT_ABI)
        return complain("%s uses a floating-point ABI; build with -mabi=ilp32", path);

    if (header->e_phnum == 0 || header->e_phnum == PN_XNUM || header->e_phoff % 4 ||
        !(program->segments = elf32_getphdr(program->elf)))
        return damaged(program, "its table of segments makes no sense");
    for (unsigned i = 0; i < header->e_phnum; i++)
        if (!check_length(program, program->segments[i].p_offset, program->segments[i].p_filesz))
            return false;
    return true;
}

static uint32_t little_endian(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool read_note(Program *program, const uint8_t *words, size_t size) {
    if (size >= 4 && little_endian(words) > ELF_NOTE_VERSION)
        return complain("%s needs a newer kakel: its format is version %u, and this reads %d",
                        program->path, little_endian(words), ELF_NOTE_VERSION);
    if (size != 8 || little_endian(words) != ELF_NOTE_VERSION)
        return damaged(program, "its Kakel note makes no sense");
    program->profile = little_endian(words + 4);
    return program->profile < PROFILE_COUNT ||
           complain("%s is for an unknown profile, number %u", program->path, program->profile);
}

// The next section of a type after `section`, which is NULL at first.
static Elf_Scn *next_section(const Program *program, Elf_Scn *section, uint32_t type) {
    while ((section = elf_nextscn(program->elf, section))) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) && header.sh_type == type)
            break;
    }
    return section;
}

static bool find_profile(Program *program) {
    size_t searched = 0;
    for (Elf_Scn *section = NULL; (section = next_section(program, section, SHT_NOTE));) {
        Elf_Data *data = elf_getdata(section, NULL);
        searched += data ? data->d_size : 0;
        if (searched > program->size)
            return damaged(program, "its notes overlap");
        GElf_Nhdr note;
        size_t name = 0;
        size_t words = 0;
        for (size_t at = 0; data && (at = gelf_getnote(data, at, &note, &name, &words));) {
            const uint8_t *bytes = data->d_buf;
            if (note.n_type == ELF_NOTE_TYPE && note.n_namesz == sizeof NOTE_NAME &&
                memcmp(bytes + name, NOTE_NAME, sizeof NOTE_NAME) == 0)
                return read_note(program, bytes + words, note.n_descsz);
        }
    }
    return complain("%s has no Kakel note to give its profile; link it with Kakel's SDK",
                    program->path);
}

static bool takes_memory(const Elf32_Phdr *segment) {
    return segment->p_type == PT_LOAD && (segment->p_memsz || segment->p_filesz);
}

static bool check_layout(const Program *program) {
    const char *path = program->path;
    uint64_t needed[MEMORY_COUNT] = {0}, filled[MEMORY_COUNT] = {0};
    bool has_entry = false;
    for (unsigned i = 0; i < program->header->e_phnum; i++) {
        const Elf32_Phdr *segment = &program->segments[i];
        if (!takes_memory(segment))
            continue;
        if (segment->p_filesz > segment->p_memsz)
            return damaged(program, "a segment holds more than its size");
        Memory memory = memory_at(segment->p_paddr);
        if (memory == MEMORY_COUNT)
            return complain("%s has data at 0x%08x, where there is no memory", path,
                            segment->p_paddr);
        uint64_t end = (uint64_t)segment->p_paddr - memory_address(memory) + segment->p_memsz;
        if (end > needed[memory])
            needed[memory] = end;
        filled[memory] += segment->p_filesz;
        if (filled[memory] > needed[memory])
            return damaged(program, "its segments overlap");
        has_entry |= segment->p_paddr == SYS_RAM && segment->p_filesz >= 4;
    }

    for (Memory memory = 0; memory < MEMORY_COUNT; memory++)
        if (needed[memory] > memory_bytes(memory, program->profile))
            return complain("%s is too large for %s: it needs %" PRIu64
                            " bytes, and the %s profile has %u",
                            path, memory_name(memory), needed[memory],
                            profile_name(program->profile), memory_bytes(memory, program->profile));
    if (program->header->e_entry != SYS_RAM)
        return complain("%s has its entry point at 0x%08x, but the CPU starts at 0x%08x", path,
                        program->header->e_entry, SYS_RAM);
    return has_entry || complain("%s has no code at its entry point, 0x%08x", path, SYS_RAM);
}

Program *program_open(const char *path) {
    Program *program = allocate(sizeof *program);
    program->path = path;
    if (read_file(program) && check_identity(program) && check_header(program) &&
        find_profile(program) && check_layout(program))
        return program;
    program_close(program);
    return NULL;
}

void program_close(Program *program) {
    elf_end(program->elf);
    free(program->bytes);
    free(program);
}

unsigned program_profile(const Program *program) {
    return program->profile;
}

// What a segment does not hold in the file, such as .bss, is left alone, as it is on a board.
void program_fill(const Program *program, Memory memory, uint32_t *words) {
    for (unsigned i = 0; i < program->header->e_phnum; i++) {
        const Elf32_Phdr *segment = &program->segments[i];
        if (!takes_memory(segment) || memory_at(segment->p_paddr) != memory)
            continue;
        for (uint32_t n = 0; n < segment->p_filesz; n++) {
            uint32_t at = segment->p_paddr - memory_address(memory) + n;
            uint32_t byte = program->bytes[segment->p_offset + n];
            words[at / 4] = (words[at / 4] & ~(0xffU << at % 4 * 8)) | byte << at % 4 * 8;
        }
    }
}

const char *program_function_at(const Program *program, uint32_t address) {
    Elf_Scn *section = next_section(program, NULL, SHT_SYMTAB);
    Elf_Data *data = elf_getdata(section, NULL);
    GElf_Shdr header;
    if (!data || !gelf_getshdr(section, &header))
        return NULL;
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++)
        if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && address - symbol.st_value < symbol.st_size)
            return elf_strptr(program->elf, header.sh_link, symbol.st_name);
    return NULL;
}

Elf *program_elf(const Program *program) {
    return program->elf;
}
