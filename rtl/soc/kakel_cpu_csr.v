// The CSRs, and what a trap and mret do to them. A CSR instruction reads in one clock and writes in
// the next. Only one of read, write, trap and mret is high at a time.
`default_nettype none
`include "kakel_defs.vh"
module kakel_cpu_csr (
    input  wire        clk, rst,

    input  wire        read,
    input  wire [11:0] number,     // one that exists, and held for the write
    output reg  [31:0] value,
    input  wire        write,
    input  wire [1:0]  operation,  // 1 writes, 2 sets, 3 clears
    input  wire [31:0] operand,

    input  wire        trap,
    input  wire [31:2] trap_pc,
    input  wire        trap_interrupt,
    input  wire [3:0]  trap_code,
    input  wire [31:0] trap_value,
    input  wire        mret,

    input  wire        gpu_line, timer_line,  // for mip
    output reg         mstatus_mie, mie_gpu, mie_timer,
    output reg         in_exception,          // there has been one since the last mret
    output reg  [31:2] mtvec,
    output reg  [31:0] mepc, mcause, mtval
);
    localparam [31:0] MISA_RV32IM = 32'h40001100;

    reg        mstatus_mpie;
    reg [31:0] mscratch;

    // Few bits tell apart the CSRs that exist: the read-only ones differ from the rest in bit 11.
    /* verilator lint_off UNUSEDSIGNAL */
    function [4:0] key(input [11:0] of_number);
        key = {of_number[11], of_number[6], of_number[2:0]};
    endfunction
    /* verilator lint_on UNUSEDSIGNAL */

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

    task store(input [31:0] word);
        case (key(number))
            key(`CSR_MSTATUS):  {mstatus_mie, mstatus_mpie} <=
                                    {word[`CSR_MSTATUS_MIE], word[`CSR_MSTATUS_MPIE]};
            key(`CSR_MIE):      {mie_gpu, mie_timer} <= {word[`CSR_MIE_GPU], word[`CSR_MIE_TIMER]};
            key(`CSR_MTVEC):    mtvec    <= word[31:2];
            key(`CSR_MSCRATCH): mscratch <= word;
            key(`CSR_MEPC):     mepc     <= {word[31:2], 2'b00};
            key(`CSR_MCAUSE):   mcause   <= {word[31], 27'd0, word[`CSR_MCAUSE_CODE]};
            key(`CSR_MTVAL):    mtval    <= word;
            default: begin
            end
        endcase
    endtask

    always @(posedge clk) begin
        if (read)
            case (key(number))
                key(`CSR_MSTATUS):  value <= status_bits(mstatus_mie, mstatus_mpie);
                key(`CSR_MISA):     value <= MISA_RV32IM;
                key(`CSR_MIE):      value <= interrupt_bits(mie_gpu, mie_timer);
                key(`CSR_MTVEC):    value <= {mtvec, 2'b00};
                key(`CSR_MSCRATCH): value <= mscratch;
                key(`CSR_MEPC):     value <= mepc;
                key(`CSR_MCAUSE):   value <= mcause;
                key(`CSR_MTVAL):    value <= mtval;
                key(`CSR_MIP):      value <= interrupt_bits(gpu_line, timer_line);
                default:            value <= 32'd0;
            endcase

        if (rst) begin
            {mstatus_mie, mstatus_mpie, mie_gpu, mie_timer, in_exception} <= 5'd0;
            mtvec    <= 30'd0;
            mscratch <= 32'd0;
            mepc     <= 32'd0;
            mcause   <= 32'd0;
            mtval    <= 32'd0;
        end else if (write) begin
            store(!operation[1] ? operand : operation[0] ? value & ~operand : value | operand);
        end else if (trap) begin
            mepc         <= {trap_pc, 2'b00};
            mcause       <= {trap_interrupt, 27'd0, trap_code};
            mtval        <= trap_value;
            mstatus_mpie <= mstatus_mie;
            mstatus_mie  <= 1'b0;
            in_exception <= in_exception || !trap_interrupt;
        end else if (mret) begin
            mstatus_mie  <= mstatus_mpie;
            mstatus_mpie <= 1'b1;
            in_exception <= 1'b0;
        end
    end
endmodule
`default_nettype wire
