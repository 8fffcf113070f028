// The copper. Its turn starts five clocks before the draw span ends, when MAP's second port is
// already idle, so that its first write lands as the window opens. An instruction takes two clocks:
// the port reads instructions in odd clocks and their data in even ones.
//
//     odd  fetch   even  latch   odd  decode   even  read the data   odd  ask the host port
//
// An instruction that jumps also ends the turn, so the fetch can always run one ahead.
`include "kakel_defs.vh"
`default_nettype none
module gpu_copper (
    input  wire        clk, rst,
    input  wire        enable,
    input  wire [15:0] list,           // words
    input  wire        span_ending,
    input  wire [2:0]  line_clock,
    input  wire [8:0]  row,

    output reg         map_valid,
    output reg  [15:0] map_address,    // words
    input  wire [31:2] map_word,

    output reg         write_valid,    // MAP's word goes to
    output reg  [13:2] write_address,

    // An instruction got through its decode 1 clock ago, or 3. In the clock that is two before a
    // beat, and then in the beat itself, that says that the beat is the copper's.
    output reg         passed, passed_earlier
);
    reg        enabled;    // for this frame
    reg        turn, decode_valid;
    reg        awake;      // until the turn's last instruction is through
    reg [2:0]  history;    // of `passed`
    reg [6:0]  count;
    reg [15:0] pc, fetched;
    reg [31:2] instruction;

    always @(posedge clk) begin
        if (span_ending || awake) begin : step
            reg [1:0]  opcode;
            reg [8:0]  offset;
            reg [15:0] address;
            reg        writes, stops, passes, odd, first, in_turn;

            opcode  = instruction[`GPU_INSTRUCTION_OPCODE];
            writes  = opcode == `GPU_OPCODE_WRITE || opcode == `GPU_OPCODE_STREAM;
            stops   = !writes && {3'd0, row} < instruction[`GPU_INSTRUCTION_OPERAND];
            passes  = decode_valid && !stops;
            odd     = line_clock[0];
            first   = span_ending && line_clock == 3'd2;
            in_turn = turn;

            // One adder serves the data's address and the next instruction's.
            offset  = !odd ? {8'd0, !first} : opcode == `GPU_OPCODE_STREAM ? row : 9'd0;
            address = (odd ? instruction[`GPU_INSTRUCTION_WORD] : pc) + {7'd0, offset};
            map_valid   <= odd ? decode_valid && writes : in_turn;
            map_address <= address;

            write_valid    <= history[0] && writes;
            write_address  <= instruction[`GPU_INSTRUCTION_OPERAND];
            passed         <= passes;
            passed_earlier <= history[1];
            awake          <= in_turn || history != 3'd0;
            history        <= {history[1:0], passes};

            if (decode_valid) begin
                if (!stops)
                    pc <= fetched;  // the fetch is already one ahead
                else if (opcode == `GPU_OPCODE_REPEAT)
                    pc <= instruction[`GPU_INSTRUCTION_WORD];
                turn  <= !stops && count != `GPU_COPPER_TURN - 1;
                count <= count + 7'd1;
            end
            fetched      <= address;
            decode_valid <= !odd && in_turn && !first;
            if (!odd)
                instruction <= map_word;

            if (span_ending && line_clock == 3'd1) begin
                turn  <= enabled;
                count <= 7'd0;
            end
            if (span_ending && line_clock == 3'd0 && row == 9'd0) begin
                enabled <= enable;
                pc      <= list;
            end
        end

        if (rst) begin
            {awake, turn, decode_valid, map_valid, write_valid, passed, passed_earlier} <= 7'd0;
            history <= 3'd0;
        end
    end
endmodule
`default_nettype wire
