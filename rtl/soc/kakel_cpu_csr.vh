// Part of kakel_cpu: the CSRs, and what a CSR instruction, a trap and mret do to them.
localparam [31:0] MISA_RV32IM = 32'h40001100;

reg        mstatus_mie, mstatus_mpie, mie_gpu, mie_timer;
reg [31:2] mtvec;
reg [31:0] mscratch;
reg        in_exception;  // there has been one since the last mret

// Five bits tell apart the CSRs that exist.
/* verilator lint_off UNUSEDSIGNAL */
function [4:0] csr_key(input [11:0] number);
    csr_key = {number[11], number[6], number[2:0]};
endfunction
/* verilator lint_on UNUSEDSIGNAL */

function is_pending(input gpu, timer);
    is_pending = gpu && mie_gpu || timer && mie_timer;
endfunction

function [31:0] interrupt_bits(input gpu, timer);
    begin
        interrupt_bits                 = 32'd0;
        interrupt_bits[`CSR_MIE_GPU]   = gpu;
        interrupt_bits[`CSR_MIE_TIMER] = timer;
    end
endfunction

function [31:0] status_bits(input mie, mpie);
    begin
        status_bits                    = 32'd0;
        status_bits[`CSR_MSTATUS_MIE]  = mie;
        status_bits[`CSR_MSTATUS_MPIE] = mpie;
        status_bits[`CSR_MSTATUS_MPP]  = 2'b11;
    end
endfunction

// `operation` is 1 to write, 2 to set and 3 to clear.
task csr_exchange(input [4:0] key, input [1:0] operation, input [31:0] operand, output [31:0] old);
    reg [31:0] word;
    begin
        case (key)
            csr_key(`CSR_MSTATUS):  old = status_bits(mstatus_mie, mstatus_mpie);
            csr_key(`CSR_MISA):     old = MISA_RV32IM;
            csr_key(`CSR_MIE):      old = interrupt_bits(mie_gpu, mie_timer);
            csr_key(`CSR_MTVEC):    old = {mtvec, 2'b00};
            csr_key(`CSR_MSCRATCH): old = mscratch;
            csr_key(`CSR_MEPC):     old = mepc;
            csr_key(`CSR_MCAUSE):   old = mcause;
            csr_key(`CSR_MTVAL):    old = mtval;
            csr_key(`CSR_MIP):      old = interrupt_bits(gpu_line, timer_line);
            default:                old = 32'd0;
        endcase
        word = !operation[1] ? operand : operation[0] ? old & ~operand : old | operand;
        case (key)
            csr_key(`CSR_MSTATUS):  {mstatus_mie, mstatus_mpie} <=
                                        {word[`CSR_MSTATUS_MIE], word[`CSR_MSTATUS_MPIE]};
            csr_key(`CSR_MIE):      {mie_gpu, mie_timer} <=
                                        {word[`CSR_MIE_GPU], word[`CSR_MIE_TIMER]};
            csr_key(`CSR_MTVEC):    mtvec    <= word[31:2];
            csr_key(`CSR_MSCRATCH): mscratch <= word;
            csr_key(`CSR_MEPC):     mepc     <= {word[31:2], 2'b00};
            csr_key(`CSR_MCAUSE):   mcause   <= {word[31], 27'd0, word[`CSR_MCAUSE_CODE]};
            csr_key(`CSR_MTVAL):    mtval    <= word;
            default: ;
        endcase
    end
endtask

task csr_trap(input old_mie, input [31:0] value);
    begin
        mepc         <= {pc, 2'b00};
        mcause       <= {cause[4], 27'd0, cause[3:0]};
        mtval        <= value;
        mstatus_mpie <= old_mie;
        mstatus_mie  <= 1'b0;
        if (!cause[4])
            in_exception <= 1'b1;
    end
endtask

task csr_mret(input old_mpie);
    begin
        mstatus_mie  <= old_mpie;
        mstatus_mpie <= 1'b1;
        in_exception <= 1'b0;
    end
endtask

task csr_reset;
    begin
        {mstatus_mie, mstatus_mpie, mie_gpu, mie_timer, in_exception} <= 5'd0;
        mtvec    <= 30'd0;
        mscratch <= 32'd0;
        mepc     <= 32'd0;
        mcause   <= 32'd0;
        mtval    <= 32'd0;
    end
endtask
