// The RV32IM CPU: one instruction at a time, a state a clock. The next instruction is fetched on
// RAM's second port meanwhile, so most take two clocks. Only the GPU can stall it.
//
//   plain      DECODE EXECUTE                      load   DECODE EXECUTE ACCESS WAIT... WRITE
//   jump       DECODE EXECUTE FETCH                store  DECODE EXECUTE ACCESS WAIT...
//   CSR        DECODE EXECUTE WRITE                M      DECODE EXECUTE MULDIV... WRITE
//   exception  DECODE EXECUTE TRAP FETCH           wfi    DECODE EXECUTE SLEEP...
//   interrupt  DECODE TRAP FETCH
`default_nettype none
`include "kakel_defs.vh"
module kakel_cpu #(
    parameter RAM_BITS = 14  // of a byte address
) (
    input  wire                clk, rst,

    output wire                fetch,
    output wire [RAM_BITS-1:2] fetch_address,
    input  wire [31:0]         fetch_data,  // one clock later, and held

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
    output reg                 stuck,   // in a wfi that nothing can end
    output wire [31:0]         mcause, mepc, mtval
);
    `include "soc/kakel_rv32.vh"

    // Bit 3 is set in the states that fetch. WAIT does so again, in case the store changed the word.
    localparam [3:0] SLEEP = 4'd0, HALT = 4'd1, CLEAR = 4'd2, DECODE = 4'd3, ACCESS = 4'd4,
                     MULDIV = 4'd5, WRITE = 4'd6, TRAP = 4'd7,
                     FETCH = 4'd8, EXECUTE = 4'd9, WAIT = 4'd10;
    localparam [31:0] RAM = `SYS_RAM, GPU = `SYS_GPU, IO = `SYS_IO;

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
    reg        interrupt;  // for TRAP
    reg [3:0]  cause;

    assign fetch         = state[3];
    assign fetch_address = fetch_pc[RAM_BITS-1:2];

    reg         csr_write, csr_trap, csr_mret;
    wire [31:0] csr_value;
    wire [31:2] mtvec;
    wire        mstatus_mie, mie_gpu, mie_timer, in_exception;

    kakel_cpu_csr csr (
        .clk(clk), .rst(rst),
        .read(state == EXECUTE && instruction[`RV32_OPCODE] == OPCODE_SYSTEM),
        .number(instruction[`RV32_CSR]), .value(csr_value),
        .write(csr_write), .operation(instruction[13:12]), .operand(left),
        .trap(csr_trap), .trap_pc(pc), .trap_interrupt(interrupt), .trap_code(cause),
        .trap_value(interrupt || cause[1:0] == 2'd3 && !cause[2] ? 32'd0 :  // ebreak, ecall
                    cause[2] ? bus_address : cause[1] ? instruction : {fetch_pc, 1'b0}),
        .mret(csr_mret), .gpu_line(gpu_line), .timer_line(timer_line),
        .mstatus_mie(mstatus_mie), .mie_gpu(mie_gpu), .mie_timer(mie_timer),
        .in_exception(in_exception), .mtvec(mtvec), .mepc(mepc), .mcause(mcause), .mtval(mtval));

    wire        muldiv_last;
    wire [31:0] muldiv_result;

    // An illegal instruction may start it too. That is harmless, since a start begins afresh.
    kakel_cpu_muldiv muldiv (
        .clk(clk), .start(state == EXECUTE && instruction[`RV32_OPCODE] == OPCODE_OP &&
                          instruction[25]),
        .step(state == MULDIV), .funct3(instruction[`RV32_FUNCT3]), .left(left), .right(right),
        .last(muldiv_last), .result(muldiv_result));

    // Assigned and used within one clock; they are not flip-flops.
    /* verilator lint_off BLKSEQ */
    reg        write_rd;
    reg [31:0] rd_value;

    function is_pending(input gpu, timer);
        is_pending = gpu && mie_gpu || timer && mie_timer;
    endfunction

    task raise(input [3:0] code);
        begin
            cause    <= code;
            csr_trap <= !in_exception;
            trapped  <= in_exception;
            state    <= in_exception ? HALT : TRAP;
            write_rd = 1'b0;
        end
    endtask

    task decode;
        reg [31:0] first, second;
        reg [6:2]  opcode;
        reg        two_registers;
        begin
            opcode        = fetch_data[6:2];
            first         = registers[fetch_data[`RV32_RS1]];
            second        = registers[fetch_data[`RV32_RS2]];
            two_registers = opcode == OPCODE_OP[6:2] || opcode == OPCODE_BRANCH[6:2];

            if (opcode == OPCODE_LUI[6:2])
                left <= 32'd0;
            else if (opcode == OPCODE_AUIPC[6:2] || opcode == OPCODE_JAL[6:2])
                left <= {fetch_pc[31:2], 2'b00};
            else if (opcode == OPCODE_SYSTEM[6:2] && fetch_data[14])
                left <= {27'd0, fetch_data[`RV32_RS1]};
            else
                left <= first;
            right    <= two_registers ? second : immediate(fetch_data[31:2]);
            source2  <= second;
            subtract <= opcode == OPCODE_BRANCH[6:2] ||
                        opcode == OPCODE_OP[6:2] && (fetch_data[30] || fetch_data[13]) ||
                        opcode == OPCODE_OP_IMM[6:2] && fetch_data[13];
            instruction <= fetch_data;
            pc          <= fetch_pc[31:2];
            fetch_fault <= fetch_pc[31:RAM_BITS] != RAM[31:RAM_BITS];
            if (fetch_pc[31:RAM_BITS] == RAM[31:RAM_BITS])
                fetch_pc[RAM_BITS:2] <= {1'b0, fetch_pc[RAM_BITS-1:2]} + 1'b1;
            gpu_line    <= gpu_irq;
            timer_line  <= timer_irq;
            interrupt   <= 1'b0;

            if (exited) begin
                state <= HALT;
            end else if (mstatus_mie && is_pending(gpu_irq, timer_irq)) begin
                interrupt <= 1'b1;
                cause     <= gpu_irq && mie_gpu ? `CAUSE_GPU_INTERRUPT : `CAUSE_TIMER_INTERRUPT;
                csr_trap  <= 1'b1;
                state     <= TRAP;
            end else begin
                state <= EXECUTE;
            end
        end
    endtask

    task jump(input [31:1] target);
        begin
            fetch_pc <= target;
            state    <= FETCH;
            if (target[1])
                raise(`CAUSE_JUMP_MISALIGNED);
        end
    endtask

    task present(input [31:0] address, input store);
        reg to_ram, to_gpu, to_io;
        begin
            to_ram = address[31:RAM_BITS] == RAM[31:RAM_BITS] &&
                     !(store && address[RAM_BITS-1:2] == 0);
            to_gpu = (address & ~(`SYS_GPU_SPAN - 1)) == GPU;
            to_io  = (address & ~(`SYS_IO_SPAN - 1)) == IO;
            if (is_misaligned(instruction[`RV32_SIZE], address[1:0])) begin
                raise(store ? `CAUSE_STORE_MISALIGNED : `CAUSE_LOAD_MISALIGNED);
            end else begin
                {ram_valid, gpu_valid, io_valid} <= {to_ram, to_gpu, to_io};
                state <= ACCESS;
                if (!to_ram && !to_gpu && !to_io)
                    raise(store ? `CAUSE_STORE_FAULT : `CAUSE_LOAD_FAULT);
            end
        end
    endtask

    task run_system;
        if (instruction[13:12] != 2'd0) begin
            csr_write <= 1'b1;
            state     <= WRITE;
        end else if (instruction[29]) begin
            csr_mret <= 1'b1;
            jump(mepc[31:1]);
        end else if (instruction[28]) begin
            stuck <= !mie_gpu && !mie_timer;
            state <= SLEEP;
        end else begin
            raise(instruction[20] ? `CAUSE_EBREAK : `CAUSE_ECALL);
        end
    endtask

    task execute;
        reg [2:0]  funct3;
        reg [32:0] sum;
        reg        is_unsigned, less;
        begin
            funct3      = instruction[`RV32_FUNCT3];
            sum         = {1'b0, left} + {1'b0, right ^ {32{subtract}}} + {32'd0, subtract};
            is_unsigned = instruction[6] ? funct3[1] : funct3[0];  // a branch, or slt
            less        = !sum[32] ^ (!is_unsigned && left[31] != right[31]);

            if (instruction[2])  // the jumps link; lui and auipc add
                rd_value = instruction[6] ? {fetch_pc[31:2], 2'b00} : sum[31:0];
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
                raise(`CAUSE_FETCH_FAULT);
            else if (!is_legal(instruction))
                raise(`CAUSE_ILLEGAL);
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
                    run_system;
                OPCODE_FENCE[6:2]: begin
                end
                default:
                    if (instruction[6:2] == OPCODE_OP[6:2] && instruction[25])
                        state <= MULDIV;
                    else
                        write_rd = 1'b1;
            endcase
        end
    endtask

    always @(posedge clk) begin
        if (state == SLEEP) begin
            if (is_pending(gpu_irq, timer_irq))
                state <= DECODE;
        end else begin
            write_rd = 1'b0;
            rd_value = 32'd0;
            {csr_write, csr_trap, csr_mret} <= 3'b000;
            case (state)
                CLEAR: begin
                    write_rd = 1'b1;
                    instruction[`RV32_RD] <= instruction[`RV32_RD] + 5'd1;
                    if (&instruction[`RV32_RD])
                        state <= FETCH;
                end
                FETCH:   state <= DECODE;
                DECODE:  decode;
                EXECUTE: execute;
                ACCESS: begin
                    {ram_valid, io_valid} <= 2'b00;
                    state <= WAIT;
                end
                WAIT: if (!gpu_valid || gpu_ready) begin
                    read_word <= bus_address[31] ? ram_read_data :
                                 gpu_valid       ? gpu_read_data : io_read_data;
                    gpu_valid <= 1'b0;
                    state     <= instruction[5] ? DECODE : WRITE;
                end
                MULDIV: if (muldiv_last)
                    state <= WRITE;
                WRITE: begin
                    write_rd = 1'b1;
                    rd_value = instruction[6] ? csr_value : instruction[5] ? muldiv_result :
                               loaded(instruction[`RV32_FUNCT3], bus_address[1:0], read_word);
                    state <= DECODE;
                end
                TRAP: begin
                    fetch_pc <= {mtvec, 1'b0};
                    state    <= FETCH;
                end
                default: begin
                end
            endcase
            // x0 is an ordinary word that only CLEAR writes.
            if (write_rd && (instruction[`RV32_RD] != 5'd0 || state == CLEAR))
                registers[instruction[`RV32_RD]] <= rd_value;
        end

        if (rst) begin
            state    <= CLEAR;
            fetch_pc <= RAM[31:1];
            instruction[`RV32_RD] <= 5'd0;
            {ram_valid, io_valid, gpu_valid} <= 3'b000;
            {csr_write, csr_trap, csr_mret}  <= 3'b000;
            {trapped, stuck}                 <= 2'b00;
        end
    end
    /* verilator lint_on BLKSEQ */
endmodule
`default_nettype wire
