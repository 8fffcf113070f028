// Part of kakel_cpu: RV32IM's encodings, and the arithmetic that takes one clock.
localparam [6:0] OPCODE_LOAD  = 7'h03, OPCODE_FENCE = 7'h0f, OPCODE_OP_IMM = 7'h13,
                 OPCODE_AUIPC = 7'h17, OPCODE_STORE = 7'h23, OPCODE_OP     = 7'h33,
                 OPCODE_LUI   = 7'h37, OPCODE_JALR  = 7'h67, OPCODE_BRANCH = 7'h63,
                 OPCODE_JAL   = 7'h6f, OPCODE_SYSTEM = 7'h73;

localparam [31:0] INSTRUCTION_ECALL = 32'h00000073, INSTRUCTION_EBREAK = 32'h00100073,
                  INSTRUCTION_WFI   = 32'h10500073, INSTRUCTION_MRET   = 32'h30200073;

localparam [2:0] ALU_ADD = 3'd0, ALU_SLL = 3'd1, ALU_SLT = 3'd2, ALU_SLTU = 3'd3,
                 ALU_XOR = 3'd4, ALU_SRL = 3'd5, ALU_OR  = 3'd6, ALU_AND  = 3'd7;
localparam [1:0] SIZE_BYTE = 2'd0, SIZE_HALF = 2'd1, SIZE_WORD = 2'd2;
localparam [6:0] FUNCT7_MULDIV = 7'h01, FUNCT7_ALTERNATE = 7'h20;

`define RV32_OPCODE 6:0
`define RV32_RD     11:7
`define RV32_SIZE   13:12
`define RV32_FUNCT3 14:12
`define RV32_RS1    19:15
`define RV32_RS2    24:20
`define RV32_FUNCT7 31:25
`define RV32_CSR    31:20

function is_csr(input [11:0] number);
    case (number)
        `CSR_MSTATUS, `CSR_MISA, `CSR_MIE, `CSR_MTVEC, `CSR_MSCRATCH, `CSR_MEPC, `CSR_MCAUSE,
        `CSR_MTVAL, `CSR_MIP, `CSR_MVENDORID, `CSR_MARCHID, `CSR_MIMPID, `CSR_MHARTID:
            is_csr = 1'b1;
        default:
            is_csr = 1'b0;
    endcase
endfunction

function is_legal(input [31:0] word);
    reg [2:0] funct3;
    reg [6:0] funct7;
    reg       read_only;
    begin
        funct3    = word[`RV32_FUNCT3];
        funct7    = word[`RV32_FUNCT7];
        read_only = word[13] && word[`RV32_RS1] == 5'd0;  // sets or clears nothing in a CSR
        case (word[`RV32_OPCODE])
            OPCODE_LUI, OPCODE_AUIPC, OPCODE_JAL: is_legal = 1'b1;
            OPCODE_JALR:   is_legal = funct3 == 3'd0;
            OPCODE_BRANCH: is_legal = funct3[2:1] != 2'b01;
            OPCODE_LOAD:   is_legal = funct3 != 3'd3 && funct3[2:1] != 2'b11;
            OPCODE_STORE:  is_legal = funct3 <= 3'd2;
            OPCODE_FENCE:  is_legal = funct3 <= 3'd1;
            OPCODE_OP_IMM: is_legal = funct3[1:0] != 2'b01 || funct7 == 7'd0 ||
                                      funct7 == FUNCT7_ALTERNATE && funct3 == ALU_SRL;
            OPCODE_OP:     is_legal = funct7 == 7'd0 || funct7 == FUNCT7_MULDIV ||
                                      funct7 == FUNCT7_ALTERNATE &&
                                      (funct3 == ALU_ADD || funct3 == ALU_SRL);
            OPCODE_SYSTEM:
                if (funct3[1:0] != 2'd0)
                    is_legal = is_csr(word[`RV32_CSR]) && (word[31:30] != 2'b11 || read_only);
                else
                    is_legal = word == INSTRUCTION_ECALL || word == INSTRUCTION_EBREAK ||
                               word == INSTRUCTION_WFI || word == INSTRUCTION_MRET;
            default: is_legal = 1'b0;
        endcase
    end
endfunction

// Bits 6 to 2 tell legal instructions apart, and for the others any answer will do.
function [31:0] immediate(input [31:2] word);
    casez (word[6:2])
        5'b0?1?1: immediate = {word[31:12], 12'd0};                                // lui, auipc
        5'b1??1?: immediate = {{12{word[31]}}, word[19:12], word[20], word[30:21], 1'b0};  // jal
        5'b01??0: immediate = {{20{word[31]}}, word[31:25], word[11:7]};           // stores
        default:  immediate = {{20{word[31]}}, word[31:20]};
    endcase
endfunction

// One rotator serves all three shifts; a mask then clears or fills the bits that wrapped round.
function [31:0] shifted(input [31:0] value, input [4:0] places, input rightwards, arithmetic);
    reg [4:0]  turn;
    reg [31:0] turned, kept;
    begin
        turn    = rightwards ? places : -places;
        turned  = value;
        if (turn[0]) turned = {turned[0],    turned[31:1]};
        if (turn[1]) turned = {turned[1:0],  turned[31:2]};
        if (turn[2]) turned = {turned[3:0],  turned[31:4]};
        if (turn[3]) turned = {turned[7:0],  turned[31:8]};
        if (turn[4]) turned = {turned[15:0], turned[31:16]};
        kept    = rightwards ? 32'hffffffff >> places : 32'hffffffff << places;
        shifted = turned & kept | {32{arithmetic && value[31]}} & ~kept;
    end
endfunction

// Written as one sum, so that synthesis puts `carry` into the carry chain.
function [32:0] add(input [32:0] a, b, input carry);
    /* verilator lint_off UNUSEDSIGNAL */  // bit 0 only passes the carry on
    reg [33:0] wide;
    /* verilator lint_on UNUSEDSIGNAL */
    begin
        wide = {a, 1'b1} + {b, carry};
        add  = wide[33:1];
    end
endfunction

function is_misaligned(input [1:0] size, input [1:0] offset);
    is_misaligned = size[1] && offset[1] || size != SIZE_BYTE && offset[0];
endfunction

function [3:0] store_mask(input [1:0] size, input [1:0] offset);
    store_mask = size == SIZE_BYTE ? 4'b0001 << offset :
                 size == SIZE_HALF ? (offset[1] ? 4'b1100 : 4'b0011) : 4'b1111;
endfunction

function [31:0] store_data(input [1:0] size, input [31:0] value);
    store_data = size == SIZE_BYTE ? {4{value[7:0]}} : size == SIZE_HALF ? {2{value[15:0]}} : value;
endfunction

// What a load makes of the word that holds its data.
function [31:0] loaded(input [2:0] funct3, input [1:0] offset, input [31:0] word);
    reg [15:0] half;
    reg [7:0]  low;
    reg        sign;
    begin
        half   = offset[1] ? word[31:16] : word[15:0];
        low    = offset[0] ? half[15:8] : half[7:0];
        sign   = !funct3[2] && (funct3[1:0] == SIZE_BYTE ? low[7] : half[15]);
        loaded = {funct3[1:0] == SIZE_WORD ? word[31:16] : {16{sign}},
                  funct3[1:0] == SIZE_BYTE ? {8{sign}} : half[15:8], low};
    end
endfunction
