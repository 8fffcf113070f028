// The RV32IM CPU: one instruction at a time, a state a clock. The next instruction is fetched on
// RAM's second port meanwhile, so most take two clocks. Only the GPU can stall it.
//
//   plain      DECODE EXECUTE                 load   DECODE EXECUTE ACCESS WAIT... WRITE
//   jump       DECODE EXECUTE FETCH           store  DECODE EXECUTE ACCESS WAIT...
//   CSR        DECODE EXECUTE CSR             M      DECODE EXECUTE MULDIV... WRITE
//   exception  DECODE EXECUTE TRAP FETCH      wfi    DECODE EXECUTE SLEEP...
//   interrupt  DECODE TRAP FETCH
//
// Its parts are tasks of one clocked block, not modules. In Verilator, modules that feed each other
// have their registers copied in every clock, even while the CPU sleeps.
`default_nettype none
`include "kakel_defs.vh"
`include "kakel_ram.vh"
module kakel_cpu #(
    parameter RAM_BITS = 14  // of a byte address
) (
    input  wire                clk, rst,

    output wire                fetch,
    output wire [RAM_BITS-1:2] fetch_address,
    input  wire [31:0]         fetch_data,  // one clock later, and held

    input  wire                loading,   // code comes from the ROM
    input  wire [31:0]         rom_data,  // as fetch_data and ram_read_data

    output reg                 ram_valid, io_valid,  // for one clock; data comes in the next
    output reg                 gpu_valid,            // until gpu_ready
    input  wire                gpu_ready,
    output reg  [31:0]         bus_address,
    output reg  [3:0]          bus_write_mask,
    output reg  [31:0]         bus_write_data,
    input  wire [31:0]         ram_read_data, io_read_data, gpu_read_data,

    input  wire                gpu_irq, timer_irq,
    input  wire                exited,  // no further instruction starts
    output reg                 trapped,
    output reg  [31:0]         mcause, mepc, mtval
);
    // Bit 3 is set in the states that fetch. WAIT does so again, in case a store changed the word.
    // The simulator lays states out from the highest down, and in this order most registers are
    // read before they are written, which spares it a copy.
    localparam [3:0] WRITE = 4'd12, MULDIV = 4'd11, WAIT = 4'd10, EXECUTE = 4'd9, FETCH = 4'd8,
                     ACCESS = 4'd7, CSR = 4'd6, TRAP = 4'd5, DECODE = 4'd4,
                     CLEAR = 4'd2, HALT = 4'd1, SLEEP = 4'd0;
    localparam [31:0] RAM = `SYS_RAM, ROM = `SYS_ROM;

    reg [3:0]  state;
    reg [31:1] fetch_pc;  // after a jump its target, which may be misaligned

    (* ram_style = "distributed" *)
    reg [31:0] registers [0:31];

    // From DECODE.
    reg [31:2] pc;
    reg [31:0] instruction;
    reg [31:0] left, right, source2;
    reg        subtract, fetch_fault;
    reg        gpu_line, timer_line;

    reg [31:0] read_word;  // from WAIT
    reg [4:0]  cause;      // for TRAP: mcause's INTERRUPT and CODE

    assign fetch         = state[3];
    assign fetch_address = fetch_pc[RAM_BITS-1:2];

    // What the tasks hand back. Assigned and used within a clock, these are not flip-flops.
    /* verilator lint_off BLKSEQ */
    reg        write_rd, raised, returned;
    reg [31:0] rd_value;
    reg [4:0]  raised_cause;

    `include "soc/kakel_cpu_rv32.vh"
    `include "soc/kakel_cpu_csr.vh"
    `include "soc/kakel_cpu_muldiv.vh"

    function in_ram(input [31:RAM_BITS] page);
        in_ram = page == RAM[31:RAM_BITS];
    endfunction

    function in_rom(input [31:2] address);
        in_rom = loading && ({address, 2'b00} & ~(`SYS_ROM_BYTES - 1)) == ROM;
    endfunction

    task raise(input interrupt, input [3:0] code);
        begin
            raised       = 1'b1;
            raised_cause = {interrupt, code};
            write_rd     = 1'b0;
        end
    endtask

    task decode(input [31:2] address, input [31:0] word);
        reg [31:0] first, second;
        reg [6:2]  opcode;
        reg        in_code;
        begin
            in_code = loading ? in_rom(address) : in_ram(address[31:RAM_BITS]);

            opcode = word[6:2];
            first  = registers[word[`RV32_RS1]];
            second = registers[word[`RV32_RS2]];

            case (opcode)
                OPCODE_LUI[6:2]:                    left <= 32'd0;
                OPCODE_AUIPC[6:2], OPCODE_JAL[6:2]: left <= {address, 2'b00};
                OPCODE_SYSTEM[6:2]: left <= word[14] ? {27'd0, word[`RV32_RS1]} : first;
                default:            left <= first;
            endcase
            right    <= opcode == OPCODE_OP[6:2] || opcode == OPCODE_BRANCH[6:2] ?
                        second : immediate(word[31:2]);
            source2  <= second;
            // For branches, sub and slt. The others that this takes in do not use the adder.
            subtract <= opcode == OPCODE_BRANCH[6:2] ||
                        opcode == OPCODE_OP[6:2] && (word[30] || word[13]) ||
                        opcode == OPCODE_OP_IMM[6:2] && word[13];

            instruction <= word;
            pc          <= address;
            gpu_line    <= gpu_irq;
            timer_line  <= timer_irq;
            fetch_fault <= !in_code;
            if (in_code)
                fetch_pc[RAM_BITS:2] <= {1'b0, address[RAM_BITS-1:2]} + 1'b1;
        end
    endtask

    task jump(input [31:1] target);
        begin
            fetch_pc <= target;
            state    <= FETCH;
            if (target[1])
                raise(1'b0, `CAUSE_JUMP_MISALIGNED);
        end
    endtask

    task present(input [31:0] address, input store);
        reg to_ram, to_io, to_gpu;
        begin
            // A load from the ROM reads RAM as well, to no effect.
            to_ram = in_ram(address[31:RAM_BITS]) ?
                     !store || loading || address[RAM_BITS-1:2] != 0 :
                     !store && in_rom(address[31:2]);
            to_io  = (address & ~(`SYS_IO_SPAN - 1)) == `SYS_IO;
            to_gpu = (address & ~(`SYS_GPU_SPAN - 1)) == `SYS_GPU;
            if (is_misaligned(instruction[`RV32_SIZE], address[1:0])) begin
                raise(1'b0, store ? `CAUSE_STORE_MISALIGNED : `CAUSE_LOAD_MISALIGNED);
            end else begin
                {ram_valid, io_valid, gpu_valid} <= {to_ram, to_io, to_gpu};
                state <= ACCESS;
                if (!to_ram && !to_io && !to_gpu)
                    raise(1'b0, store ? `CAUSE_STORE_FAULT : `CAUSE_LOAD_FAULT);
            end
        end
    endtask

    task execute(input [31:2] next_pc);
        reg [2:0]  funct3;
        reg [32:0] sum;
        reg        is_unsigned, less;
        begin
            funct3      = instruction[`RV32_FUNCT3];
            sum         = add({1'b0, left}, {1'b0, right ^ {32{subtract}}}, subtract);
            is_unsigned = instruction[6] ? funct3[1] : funct3[0];  // a branch, or slt
            less        = !sum[32] ^ (!is_unsigned && left[31] != right[31]);

            if (instruction[2])  // jal and jalr link; lui and auipc add
                rd_value = instruction[6] ? {next_pc, 2'b00} : sum[31:0];
            else case (funct3)
                ALU_ADD:           rd_value = sum[31:0];
                ALU_SLL, ALU_SRL:  rd_value = shifted(left, right[4:0], funct3[2], instruction[30]);
                ALU_SLT, ALU_SLTU: rd_value = {31'd0, less};
                ALU_XOR:           rd_value = left ^ right;
                ALU_OR:            rd_value = left | right;
                ALU_AND:           rd_value = left & right;
            endcase

            bus_address    <= sum[31:0];
            bus_write_mask <= instruction[5] ? store_mask(funct3[1:0], sum[1:0]) : 4'd0;
            bus_write_data <= store_data(funct3[1:0], source2);
            state          <= DECODE;

            if (fetch_fault)
                raise(1'b0, `CAUSE_FETCH_FAULT);
            else if (!is_legal(instruction))
                raise(1'b0, `CAUSE_ILLEGAL);
            else case (instruction[6:2])
                OPCODE_LOAD[6:2], OPCODE_STORE[6:2]:
                    present(sum[31:0], instruction[5]);
                OPCODE_JAL[6:2], OPCODE_JALR[6:2]: begin
                    write_rd = 1'b1;
                    jump(sum[31:1]);
                end
                OPCODE_BRANCH[6:2]:
                    if ((funct3[2] ? less : left == right) != funct3[0])
                        jump({pc, 1'b0} + {{20{instruction[31]}}, instruction[7],
                                           instruction[30:25], instruction[11:8]});
                OPCODE_SYSTEM[6:2]:
                    if (funct3[1:0] != 2'd0) begin
                        state <= CSR;
                    end else if (instruction[29]) begin  // mret
                        returned = 1'b1;
                        jump(mepc[31:1]);
                    end else if (instruction[28]) begin  // wfi
                        state <= SLEEP;
                    end else begin
                        raise(1'b0, instruction[20] ? `CAUSE_EBREAK : `CAUSE_ECALL);
                    end
                OPCODE_FENCE[6:2]: ;
                default:
                    if (instruction[6:2] == OPCODE_OP[6:2] && instruction[25]) begin
                        muldiv_start(funct3[1:0]);
                        state <= MULDIV;
                    end else begin
                        write_rd = 1'b1;
                    end
            endcase
        end
    endtask

    // Causes 4 to 7 are a load's or a store's. Of the rest, 3 and 11 are ebreak and ecall, 2 is an
    // illegal instruction, and 0 and 1 leave the address at fault in fetch_pc.
    function [31:0] value_at_fault(input [31:1] target);
        value_at_fault = cause[4] || cause[2:0] == 3'd3 ? 32'd0 :
                         cause[2] ? bus_address : cause[1] ? instruction : {target, 1'b0};
    endfunction

    task step(input [3:0] now);
        reg [31:1] next_pc;
        reg [31:2] handler;
        reg [4:0]  rd;
        reg        mie, mpie, pending, gpu_pending, last;
        begin
            // Read ahead of the states that write them.
            next_pc     = fetch_pc;
            handler     = mtvec;
            rd          = instruction[`RV32_RD];
            mie         = mstatus_mie;
            mpie        = mstatus_mpie;
            pending     = is_pending(gpu_irq, timer_irq);
            gpu_pending = is_pending(gpu_irq, 1'b0);

            {write_rd, raised, returned} = 3'b000;
            rd_value     = 32'd0;
            raised_cause = 5'd0;
            case (now)
                CLEAR: begin
                    write_rd = 1'b1;
                    instruction[`RV32_RD] <= rd + 5'd1;
                    if (&rd)
                        state <= FETCH;
                end
                FETCH: state <= DECODE;
                DECODE: begin
                    decode(next_pc[31:2], loading ? rom_data : fetch_data);
                    state <= exited ? HALT : EXECUTE;
                    if (mie && pending && !exited)
                        raise(1'b1, gpu_pending ? `CAUSE_GPU_INTERRUPT : `CAUSE_TIMER_INTERRUPT);
                end
                EXECUTE: execute(next_pc[31:2]);
                ACCESS: begin
                    {ram_valid, io_valid} <= 2'b00;
                    state <= WAIT;
                end
                WAIT: if (!gpu_valid || gpu_ready) begin
                    read_word <= bus_address[31] ? (bus_address[30] ? rom_data : ram_read_data) :
                                 gpu_valid       ? gpu_read_data : io_read_data;
                    gpu_valid <= 1'b0;
                    state     <= instruction[5] ? DECODE : WRITE;
                end
                MULDIV: begin
                    muldiv_step(instruction[`RV32_FUNCT3], last);
                    if (last)
                        state <= WRITE;
                end
                WRITE: begin
                    write_rd = 1'b1;
                    rd_value = instruction[5] ? muldiv_result :
                               loaded(instruction[`RV32_FUNCT3], bus_address[1:0], read_word);
                    state <= DECODE;
                end
                CSR: begin
                    write_rd = 1'b1;
                    csr_exchange(csr_key(instruction[`RV32_CSR]), instruction[13:12], left,
                                 rd_value);
                    state <= DECODE;
                end
                TRAP: if (in_exception && !cause[4]) begin
                    trapped <= 1'b1;
                    state   <= HALT;
                end else begin
                    csr_trap(mie, value_at_fault(next_pc));
                    fetch_pc <= {handler, 1'b0};
                    state    <= FETCH;
                end
                default: ;
            endcase

            if (returned)
                csr_mret(mpie);
            if (raised)
                state <= TRAP;
            cause <= raised_cause;
            // x0 is an ordinary word that only CLEAR writes.
            if (write_rd && (rd != 5'd0 || now == CLEAR))
                `RAM_WRITE(registers[rd], rd_value);
        end
    endtask

    always @(posedge clk) begin
        if (state == SLEEP) begin
            if (is_pending(gpu_irq, timer_irq))
                state <= DECODE;
        end else begin
            step(state);
        end

        if (rst) begin
            state    <= CLEAR;
            fetch_pc <= loading ? ROM[31:1] : RAM[31:1];
            instruction[`RV32_RD] <= 5'd0;
            {ram_valid, io_valid, gpu_valid, trapped} <= 4'b0000;
            csr_reset;
        end
    end
    /* verilator lint_on BLKSEQ */
endmodule
`default_nettype wire
