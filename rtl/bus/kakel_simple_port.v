// Eight registers of 8 or 16 bits, on a clock of their own, that drive kakel_gpu's bus. The port
// never stalls: accesses wait in a queue, and flags tell of the rest. Reading a register changes
// nothing. docs/embedding/buses.md is its manual.
`default_nettype none
module kakel_simple_port #(
    parameter WIDTH = 8  // or 16
) (
    input  wire             port_clk, port_rst,
    input  wire [2:0]       port_register,
    input  wire             port_write,      // high for one port_clk a write
    input  wire [WIDTH-1:0] port_write_data,
    output wire [WIDTH-1:0] port_read_data,  // port_register's value, in the same clock
    output wire             port_busy,       // while it is low, the queue has room for 16 accesses
    output wire             port_lost,
    output wire             port_irq,

    input  wire             clk, rst,        // the GPU's
    output wire             bus_valid,
    output wire [19:2]      bus_address,
    output wire [3:0]       bus_write_mask,
    output wire [31:0]      bus_write_data,
    input  wire             bus_ready,
    input  wire [31:0]      bus_read_data,
    input  wire             irq
);
    localparam [2:0] ADDRESS_0 = 3'd0, ADDRESS_1 = 3'd1, ADDRESS_2 = 3'd2, CONTROL = 3'd3;
    localparam [2:0] DATA = 3'd4, WORD = 3'd5, BYTE = 3'd6;
    localparam       CONTROL_FETCH = 0, CONTROL_CLEAR_LOST = 1;

    generate
        if (WIDTH != 8 && WIDTH != 16) begin : refuse
            WIDTH_must_be_8_or_16 no_such_module ();
        end
    endgenerate

    // On port_clk.

    reg  [19:0] address = 20'd0;
    reg  [2:0]  held_mask = 3'd0;   // the bytes of a word that wait for its last
    reg  [23:0] held_data = 24'd0;  // 0 where none does
    reg  [31:0] fetched = 32'd0;    // written on clk, and steady while port_busy is low
    reg         lost = 1'b0, wipe_noted = 1'b0;
    wire        full, drained, wipe_seen;

    wire control  = port_register == CONTROL;
    wire fetching = control && port_write_data[CONTROL_FETCH];
    wire storing  = port_register == DATA || port_register == WORD || port_register == BYTE;
    wire wide     = WIDTH == 16 && port_register != BYTE;

    wire [15:0] pair  = {wide ? port_write_data[WIDTH-1 -: 8] : port_write_data[7:0],
                         port_write_data[7:0]};
    wire [3:0]  lanes = wide ? 4'b0011 << {address[1], 1'b0} : 4'b0001 << address[1:0];
    wire [3:0]  mask  = lanes | {1'b0, held_mask};
    wire [31:0] data  = {2{pair}} & {{8{lanes[3]}}, {8{lanes[2]}}, {8{lanes[1]}}, {8{lanes[0]}}}
                      | {8'd0, held_data};

    wire holding = port_register == WORD && !lanes[3];
    wire push    = port_write && !port_rst && (fetching || storing && !holding);

    always @(posedge port_clk) begin
        if (port_write) begin
            case (port_register)
                ADDRESS_0: address        <= {{20 - WIDTH{1'b0}}, port_write_data};
                ADDRESS_1: address[15:8]  <= port_write_data[7:0];
                ADDRESS_2: address[19:16] <= port_write_data[3:0];
                default:   // on to the next byte, pair or word
                    if (storing || fetching)
                        address <= (address | {18'd0, fetching, fetching || wide}) + 20'd1;
            endcase

            if (holding)
                {held_mask, held_data} <= {mask[2:0], data[23:0]};
            else if (push || port_register <= ADDRESS_2)
                {held_mask, held_data} <= 27'd0;

            if (control && port_write_data[CONTROL_CLEAR_LOST]) lost <= 1'b0;
        end

        if (push && full || wipe_seen != wipe_noted) lost <= 1'b1;
        wipe_noted <= wipe_seen;

        if (port_rst) {address, held_mask, held_data, lost} <= 48'd0;
    end

    // The registers as bytes. At 16 bits each but STATUS shows the byte above it too.
    wire [71:0] visible = {8'd0, fetched, 12'd0, address};

    assign port_busy      = !drained;
    assign port_lost      = lost;
    assign port_read_data = control ? {{WIDTH - 3{1'b0}}, port_irq, port_lost, port_busy}
                                    : visible[8 * port_register +: WIDTH];

    // On clk. The oldest access outlives a reset of the GPU, and is made again after it.

    wire pop = bus_valid && bus_ready && !rst;

    // Such a reset wipes what was written before it. `wipe` flips to say so, and flips again only
    // once that has been noted, or a slow port_clk could miss both.
    reg  written = 1'b0, wipe_due = 1'b0, wipe = 1'b0, irq_held = 1'b0;
    wire wipe_answer;

    always @(posedge clk) begin
        irq_held <= irq;

        if (pop) begin
            if (bus_write_mask == 4'd0) fetched <= bus_read_data;
            else                        written <= 1'b1;
        end

        if (wipe_due && wipe == wipe_answer) {wipe, wipe_due} <= {!wipe, 1'b0};
        if (rst && written)                  {written, wipe_due} <= 2'b01;
    end

    // Between the two.

    bus_crossing_queue #(.WIDTH(54)) queue (
        .push_clk(port_clk), .push(push), .full(full), .drained(drained),
        .push_entry({address[19:2], fetching ? 4'd0 : mask, data}),
        .pop_clk(clk), .pop(pop), .pop_valid(bus_valid),
        .pop_entry({bus_address, bus_write_mask, bus_write_data})
    );

    bus_synchroniser
        irq_crossing    (.clk(port_clk), .foreign(irq_held), .settled(port_irq)),
        wipe_crossing   (.clk(port_clk), .foreign(wipe), .settled(wipe_seen)),
        answer_crossing (.clk(clk), .foreign(wipe_noted), .settled(wipe_answer));
endmodule
`default_nettype wire
